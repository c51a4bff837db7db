"""The conventions that the whole API follows."""
