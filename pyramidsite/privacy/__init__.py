"""Players, their consent, and the export and deletion of their data."""
