"""The admin site, and its logins."""
