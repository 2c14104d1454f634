"""What the screen and the printed sheets both draw with: rectangles, letters, fonts and pips."""
