"""The page from which a pair plays a game: its steps, an example, and a grid to write in."""
