"""What the class is asked and shown. Like the engine, it has no pygame, files or clock."""
