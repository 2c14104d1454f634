"""A match as the class sees it, one press at a time."""
