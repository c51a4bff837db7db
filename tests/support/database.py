"""A pytest plugin that gives the run a throw-away PostgreSQL.

It is loaded by name, ahead of pytest-django, because the settings read the environment on import.
"""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from pyramidsite.database.cluster import Cluster

OURS = ("DATABASE_URL", "DEBUG", "PORT", "SECRET_KEY", "PYRAMID_")
MEMORY = Path("/dev/shm")


def scratch_folder(*, on_disk=False):
    """Unlike pytest's own folders, one that PostgreSQL's account can reach when we are root."""
    roomy = MEMORY.is_dir() and shutil.disk_usage(MEMORY).free > 2**31
    parent = MEMORY if roomy and not on_disk else "/tmp"
    folder = Path(tempfile.mkdtemp(prefix="pyramid-", dir=parent)).resolve()
    folder.chmod(0o755)
    return folder


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    # xdist's workers inherit the environment, and so the server, from the main process.
    if "PYTEST_XDIST_WORKER" not in os.environ:
        for name in [name for name in os.environ if name.startswith(OURS)]:
            del os.environ[name]
        stack = ExitStack()
        early_config.add_cleanup(stack.close)
        # Only a benchmark needs to wait for a real disk.
        folder = scratch_folder(on_disk=any("bench" in argument for argument in args))
        stack.callback(shutil.rmtree, folder)
        os.environ["PYRAMID_DATA_DIR"] = str(folder)
        stack.enter_context(Cluster(folder).running())
    # Playwright keeps an event loop in the test's thread, where Django would refuse to query.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    return (yield)
