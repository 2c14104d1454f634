"""Who plays: classes, their teams, and the seats in a match."""
