"""Numbers, names and chances, as they stand in a sentence."""
