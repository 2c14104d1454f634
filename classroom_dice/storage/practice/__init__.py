"""What each class finds hard: a small file for each, in `practice/`."""
