"""gunicorn, and what runs around Django in it."""
