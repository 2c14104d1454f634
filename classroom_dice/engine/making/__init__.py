"""Making a number from some dice, each used once."""
