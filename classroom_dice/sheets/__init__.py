"""Sheets to print. Each is a function that draws on a `Paper`."""
