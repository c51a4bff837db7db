from concurrent.futures import ThreadPoolExecutor

from leaderboard.models import Result
from tests.support.scores import won_game
from tests.support.servers import Visitor


def test_deleting_ones_data_while_another_tab_plays_is_never_a_server_error(site):
    statuses = set()
    for _ in range(20):
        player = Visitor(site).id
        won, unfinished = won_game(player, 39), Visitor(site, player).start(deal=7)
        requests = {
            f"/leaderboard/{won.id}/submit/": {"nickname": "Ann"},
            "/privacy/delete/": {},
            f"/leaderboard/{won.id}/share/": {},
            "/solitaire/start/": {"deal": 7},
            f"{unfinished}tap/": {"tap": ["stock", "undo"], "version": 0},
        }
        with ThreadPoolExecutor(len(requests)) as tabs:
            answers = [
                tabs.submit(Visitor(site, player).post, path, **form)
                for path, form in requests.items()
            ]
        statuses |= {answer.result().status_code for answer in answers}
        assert not Result.objects.of(player).exists()
    # Every request may have beaten the deletion, so one is sent that cannot have.
    statuses.add(Visitor(site, player).post(f"/leaderboard/{won.id}/share/").status_code)
    assert {200, 404} <= statuses <= {200, 204, 404}
