"""Large dice and a running tally for the classroom screen."""

__version__ = "0.2.0"
