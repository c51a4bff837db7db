from math import ceil


def p99(values):
    """The smallest value that 99% of them do not exceed."""
    return sorted(values)[ceil(0.99 * len(values)) - 1]
