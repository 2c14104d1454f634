"""What every way to play shares: players, formats, the log and its records."""
