"""What can be done to a room."""
