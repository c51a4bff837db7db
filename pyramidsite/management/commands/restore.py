from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from pyramidsite.database import backups
from pyramidsite.server import startup


class Command(BaseCommand):
    help = "Load a file that `backup` made, and bring it up to this release."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="discard whatever the database holds now"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if connection.introspection.table_names() and not replace:
            raise CommandError("The database is not empty. Add --replace to discard what it holds.")
        try:
            backups.load(file)
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from None
        except backups.BackupError as error:
            raise CommandError(error) from None
        startup.migrate()
        self.stdout.write(f"Restored {file}. If the site is running, restart it.")
