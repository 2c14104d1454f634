"""What a worksheet asks. The sheets layer draws it."""
