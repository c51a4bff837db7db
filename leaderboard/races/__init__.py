"""Live races and ghosts: solitaire against somebody else, on the same cards."""
