"""One file that takes a teacher's classes, games, lessons and records to another computer."""
