"""The class's own results, and scores gathered for a chart."""
