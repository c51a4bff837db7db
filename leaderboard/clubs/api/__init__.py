"""A club's results, for whoever has its key."""
