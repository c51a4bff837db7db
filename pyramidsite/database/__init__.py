"""The embedded PostgreSQL, backups and locks."""
