"""What must be ready before the first request: the tables and the static files."""

import hashlib
from contextlib import suppress
from pathlib import Path

import psycopg
from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.crypto import salted_hmac

from pyramidsite.core import environment
from pyramidsite.database import file_locks
from pyramidsite.database.locks import advisory_lock


def migrate() -> None:
    """Bring the tables up to date. Servers that start together take turns."""
    # Outside the pool, a failure says why. The lock lasts as long as this transaction.
    with psycopg.connect(**connection.get_connection_params()) as guard:
        advisory_lock("migrations", using=guard)
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)
    _close_the_pool()


def key_fingerprint() -> str:
    return salted_hmac("served key", "", algorithm="sha256").hexdigest()


def note_secret_key() -> None:
    # By name: the command line imports this module before the models can be.
    with suppress(DatabaseError):  # A site that is full or read-only must still start.
        apps.get_model("pyramidsite.ServedKey").objects.get_or_create(pk=key_fingerprint())
    _close_the_pool()


def _close_the_pool() -> None:
    """Its threads and sockets must not be carried into a fork."""
    connection.close()
    connection.close_pool()  # type: ignore[attr-defined]


def collect_static() -> None:
    """Hash and compress the static files, unless they are as they were at the last start."""
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    with file_locks.exclusive(environment.writable_data_dir() / "static.lock"):
        sources = _fingerprint()
        if not stamp.exists() or stamp.read_text() != sources:
            call_command("collectstatic", verbosity=0, interactive=False)
            stamp.write_text(sources)


def _fingerprint() -> str:
    files = sorted(
        (storage.path(name), storage.size(name), storage.get_modified_time(name))
        for finder in get_finders()
        for name, storage in finder.list([])
    )
    return hashlib.sha256(repr(files).encode()).hexdigest()
