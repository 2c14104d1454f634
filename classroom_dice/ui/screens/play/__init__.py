"""The class view: the match, one beat at a time."""
