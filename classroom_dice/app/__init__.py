"""All that a screen can ask for: the session, the roster, advice and slow jobs. It has no pygame."""
