"""A tap beside the same tap on the last release, which is taken from git's history."""

import subprocess
import sys
from statistics import median

import pytest
from django.conf import settings

from tests.bench.tapper import Visitor
from tests.support.servers import ROOT, new_database

RELEASE = "be40686"


@pytest.fixture
def released(new_site, tmp_path):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", tmp_path], input=archive, check=True)
    return new_site(
        command=(sys.executable, str(tmp_path / "manage.py")),
        cwd=tmp_path,
        DATABASE_URL=new_database()[1],
        PYRAMID_DATA_DIR=tmp_path / "data",
        SECRET_KEY=settings.SECRET_KEY,
    ).start()


def test_a_tap_beside_the_release(released, new_site, report):
    times = {released: [], new_site(DATABASE_URL=new_database()[1]).start(): []}
    for _ in range(10):
        visitors = {server: Visitor(server) for server in times}
        for _ in range(100):
            for server, visitor in visitors.items():
                times[server].append(visitor.time())
        for visitor in visitors.values():
            visitor.close()
    then, now = map(median, times.values())
    report(f"A tap, to one at {RELEASE}", now, "ms", baseline=then, at_most=1.1)
