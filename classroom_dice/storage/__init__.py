"""Game files, saved matches, settings and exports."""
