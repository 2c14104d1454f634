"""For PyInstaller: fpdf2 is under the LGPL, so it stays as files that a user can replace."""

module_collection_mode = "pyc"
