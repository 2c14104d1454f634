"""The screens. Each turns the state and a size into a list of items."""
