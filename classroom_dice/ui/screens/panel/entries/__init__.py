"""The screens on which a teacher writes a rule of their own: a formula, or the faces of a die."""
