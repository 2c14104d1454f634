"""From the bytes of each kind of file to tables of text."""
