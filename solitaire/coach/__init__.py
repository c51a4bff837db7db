"""What the coach can say about a game, and the process that works it out."""
