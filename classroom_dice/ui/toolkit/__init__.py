"""What screens are built from: areas, items, widgets, text and dice."""
