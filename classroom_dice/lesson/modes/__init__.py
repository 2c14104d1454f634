"""What each way to play asks and says."""
