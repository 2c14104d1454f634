"""Methods for questions that are more than a sum: dividing, rounding, fractions and the order of working."""
