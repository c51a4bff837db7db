"""Django's PostgreSQL backend, made to fail soon when the database does not answer."""
