"""What the panel, the lesson editor, class lists and backups have in common."""
