"""What the owner is told: daily counts, errors, and mail about them."""
