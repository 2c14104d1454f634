"""The presets and the teacher's own games."""
