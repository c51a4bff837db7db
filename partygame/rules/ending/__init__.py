"""What follows the last card: the recall quiz, and the result."""
