"""One turn: what may be kept, and what the kept dice score."""
