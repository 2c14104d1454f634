"""A lesson's own pages, which lie over the class view whenever no match is being led."""
