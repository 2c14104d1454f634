"""What a class finds hard, and when to ask it again."""
