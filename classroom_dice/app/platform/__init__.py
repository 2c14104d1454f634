"""What differs between Windows, macOS and Linux."""

import sys


def has_command_key() -> bool:
    """Whether shortcuts use Cmd in place of Ctrl."""
    return sys.platform == "darwin"
