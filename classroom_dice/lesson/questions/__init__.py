"""What the class is asked, and what it answers."""
