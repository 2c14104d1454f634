"""What a cell may be: a name, a heading, or a word that schools use."""
