"""A plain exhaustive search over single moves, under the real rules, to check the solver by."""

from dataclasses import replace

from solitaire.rules import legal_moves, play


def can_win(start, *, unlimited, most_positions=3_000):
    """None if there are too many positions to finish."""
    seen = {start}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        # Reversed, so that removals are tried before the stock is turned.
        for move in reversed(legal_moves(position, unlimited=unlimited)):
            after = play(position, move, unlimited=unlimited)
            if unlimited:
                after = replace(after, recycles=0)  # or no position would ever repeat
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > most_positions:
            return None
    return False
