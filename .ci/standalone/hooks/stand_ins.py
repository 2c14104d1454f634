"""Runs first in the build. fpdf2 imports these, which are large, only to fetch pictures and to sign a PDF."""

import sys

for name in ("ssl", "unittest", "unittest.mock"):
    sys.modules[name] = type(sys)(name)
vars(sys.modules["unittest.mock"]).update(patch=None)
