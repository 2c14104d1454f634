"""The options of a game, read as people write them."""
