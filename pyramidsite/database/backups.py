"""A backup is a zip of pg_dump's SQL and, if the site generated its own, the secret key.

The key signs the player cookies, so a database without it would be nobody's games.
"""

import os
import shutil
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import IO, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.db import connection
from psycopg.conninfo import make_conninfo

from pyramidsite.core import environment
from pyramidsite.database import programs

FORMAT: Final = b"pyramidsite backup 1\n"
PORTABLE: Final = ("--clean", "--if-exists", "--no-owner", "--no-privileges", "--no-comments")


class BackupError(Exception):
    """The message is one line for the operator."""


def save(path: Path) -> None:
    """Safe while the site runs. The file appears whole or not at all, for its owner alone."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        sql, draft = Path(folder, "database.sql"), Path(folder, "backup.zip")
        _run("pg_dump", *PORTABLE, f"--file={sql}")
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.writestr("format", FORMAT)
            archive.write(sql, sql.name)
            if not environment.text("SECRET_KEY"):
                archive.writestr("secret_key", settings.SECRET_KEY)
        draft.chmod(0o600)
        draft.replace(path)


def load(path: Path) -> None:
    """Replace every table in one transaction, so that a failure changes nothing."""
    with tempfile.NamedTemporaryFile() as sql:
        key = _unpack(path, sql)
        # An older backup does not know of the newer tables, which its migrations will make again.
        tables = map(connection.ops.quote_name, connection.introspection.table_names())
        drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
        strictly = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
        _run("psql", *strictly, *drops, f"--file={sql.name}")
    if key:
        key_file = environment.writable_data_dir() / "secret_key"
        key_file.touch(mode=0o600)
        key_file.write_bytes(key)


def _unpack(path: Path, sql: IO[bytes]) -> bytes | None:
    """Copies the SQL out, which checks its checksum, and returns the key if there is one."""
    try:
        with ZipFile(path) as archive:
            if archive.read("format") != FORMAT:
                raise BackupError(f"{path} was made by a newer release: upgrade first.")
            with archive.open("database.sql") as packed:
                shutil.copyfileobj(packed, sql)
            sql.flush()
            return archive.read("secret_key") if "secret_key" in archive.namelist() else None
    except (BadZipFile, KeyError, zlib.error):
        raise BackupError(f"{path} is damaged, or is not a Pyramid backup.") from None


def _run(program: str, *arguments: str) -> None:
    version = connection.pg_version // 10_000  # type: ignore[attr-defined]
    found = programs.client(program, version)
    if found is None:
        raise BackupError(f"{program} was not found: install PostgreSQL {version}'s client.")
    parameters = connection.get_connection_params()
    # On the command line, any user of the machine could read the password.
    password = {"PGPASSWORD": parameters.pop("password")} if "password" in parameters else {}
    plain = {name: value for name, value in parameters.items() if isinstance(value, str | int)}
    result = subprocess.run(
        [found, "--no-password", f"--dbname={make_conninfo('', **plain)}", *arguments],
        env=os.environ | password,
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        raise BackupError(f"{program} failed: {programs.error_line(result.stderr)}")
