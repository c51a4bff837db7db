"""The rules of a race. Each takes a room and returns a new one, or refuses."""
