"""Clubs: private boards for the daily deal. An app of its own, above the leaderboards."""
