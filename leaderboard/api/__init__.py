"""The boards and shared results as JSON."""
