"""From the teacher's presses to beats and moves, in any way to play."""
