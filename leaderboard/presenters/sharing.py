"""The words that go with a shared link. They give away no card."""

from leaderboard.models import Result


def occasion(result: Result) -> str:
    day = result.daily_date
    return f"the daily deal of {day.day} {day:%B %Y}" if day else f"deal {result.deal}"


def share_text(result: Result, site_url: str) -> str:
    how = ", with the coach" if result.coached else ", first try" if result.first_try else ""
    dare = " Can you beat that?" if result.is_to_beat else ""
    return (
        f"I won Pyramid Solitaire, {occasion(result)}, in {result.time} and {result.moves} moves"
        f"{how}.{dare} {site_url}{result.get_absolute_url()}"
    )
