"""The request type, middleware, errors, forms, rate limits, live updates and invitations."""
