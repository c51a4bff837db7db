"""Each function that changes a race is one transaction, with its row locked."""
