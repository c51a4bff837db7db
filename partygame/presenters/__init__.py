"""What the templates draw and say."""
