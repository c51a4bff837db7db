"""The player's own page, and the pages that link and forget devices."""
