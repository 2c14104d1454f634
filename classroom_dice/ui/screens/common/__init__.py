"""Parts and small screens that several screens use."""
