"""Saved matches and their export."""
