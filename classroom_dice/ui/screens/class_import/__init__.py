"""Bringing a class in: the list is read, checked in a preview, and then added or used as an update."""
