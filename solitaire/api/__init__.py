"""Deals and playable games as JSON."""
