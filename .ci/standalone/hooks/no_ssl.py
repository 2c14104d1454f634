"""Runs first in the build. fpdf2 needs `ssl` to exist, but uses it only to fetch pictures, and it is 8 MB."""

import sys

sys.modules["ssl"] = type(sys)("ssl")
