"""The event stream of the real server."""

import time
from contextlib import ExitStack, suppress

from django.conf import settings
from django.db import connection, transaction

from partygame.models import Party
from tests.partygame.rooms import Remote, act, store, versions
from tests.partygame.table import Table, in_play
from tests.support.servers import MANAGE, wait_until


def listening(site, party):
    heard = versions(Remote(site.url, party, "Anybody").listen())
    next(heard)
    return heard


def next_after(version, heard):
    return next(newer for newer in heard if newer > version)


def test_a_stream_carries_its_rooms_versions_once_they_are_saved(site):
    party, other = store(in_play()), store(in_play())
    heard = listening(site, party)
    with suppress(ZeroDivisionError), transaction.atomic():
        act(party, "Ann", "turn")
        act(party, "Ann", "turn")
        raise ZeroDivisionError
    for _ in range(3):
        act(other, "Ann", "turn")
    for version in (2, 3):
        act(party, "Ann", "turn")
        assert next_after(version - 1, heard) == version


def test_what_happened_while_the_listener_was_cut_off_is_announced_when_it_returns(site):
    party = store(in_play())
    heard = listening(site, party)
    Party.objects.filter(id=party.id).update(version=50)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = 'pyramid listener'"
        )
        assert cursor.rowcount
    assert next_after(1, heard) == 50


def test_a_stream_checks_the_host(site):
    assert Remote(site.url, Party(), "Ann").listen(Host="elsewhere.test").status_code == 400


def test_streams_are_capped_and_sigterm_ends_them_within_five_seconds(site, new_site):
    server = new_site("--workers", "1", DATABASE_URL=site.database_url, PYRAMID_RATE_LIMITS="on")
    remote = Remote(server.start().url, store(in_play()), "Ann")
    with ExitStack() as stack:
        count = settings.MAX_STREAMS_IN_A_ROOM + 1
        first, *others, refused = (stack.enter_context(remote.listen()) for _ in range(count))
        assert [stream.status_code for stream in (first, others[-1], refused)] == [200, 200, 429]
        first.close()
        wait_until(lambda: stack.enter_context(remote.listen()).ok)
        asked = time.monotonic()
        server.stop()
        assert time.monotonic() - asked < 5
        # A stream that was cut off, and not ended, would raise here.
        assert all(set(versions(stream)) <= {0, 1} for stream in others)


def test_streams_leave_a_worker_half_of_its_open_files_for_pages(site, new_site):
    few_files = ("sh", "-c", 'ulimit -n 128 && exec "$@"', "sh", *MANAGE)
    server = new_site(
        "--workers",
        "1",
        command=few_files,
        DATABASE_URL=site.database_url,
        PYRAMID_RATE_LIMITS="on",
    ).start()
    with ExitStack() as stack:
        rooms = (Remote(server.url, store(Table("Ann")), "Ann") for _ in range(65))
        streams = [stack.enter_context(room.listen()) for room in rooms]
        assert [stream.status_code for stream in streams] == [200] * 64 + [429]
        assert server.is_healthy()


def test_under_wsgi_there_is_no_stream_and_the_page_is_told_to_poll(client):
    assert client.get(f"/party/rooms/{Party().id}/stream/").status_code == 204
