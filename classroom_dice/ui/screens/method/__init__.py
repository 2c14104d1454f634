"""The card that shows a mental method, with its picture."""
