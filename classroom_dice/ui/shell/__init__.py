"""Windows, input and sound: what runs the screens."""
