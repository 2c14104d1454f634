"""The built-in lessons, the teacher's own, and the place in the one that is on."""
