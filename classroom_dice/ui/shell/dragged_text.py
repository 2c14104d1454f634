"""Text that is dragged onto a window, which X11 sends line by line."""

import re
from collections.abc import Iterable

# SDL asks for plain ASCII, so GTK's programs spell out every other letter's number, as in "Zo\u00eb".
_ESCAPE = r"\\u(?!d[89a-f])[0-9a-f]{4}|\\U000[1-9a-f][0-9a-f]{4}"


def put_together(lines: Iterable[str]) -> str:
    return re.sub(_ESCAPE, lambda found: chr(int(found[0][2:], 16)), "\n".join(lines))
