"""Looking at a lesson, and changing it."""
