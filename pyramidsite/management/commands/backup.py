from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone

from pyramidsite.database import backups
from pyramidsite.models import Backup


class Command(BaseCommand):
    help = "Save the database and the generated secret key in one file. The site may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            default=".",
            help="a file, or a folder for a dated one; by default the current folder",
        )

    def handle(self, *args: Any, file: str | Path, **options: Any) -> None:
        path = Path(file)
        try:
            if path.is_dir():
                path /= f"pyramid-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
            elif str(file).endswith("/") or not path.parent.is_dir():
                # It is not made: a disk that is not mounted looks just the same.
                folder = file if str(file).endswith("/") else path.parent
                raise CommandError(f"There is no folder {folder}, so nothing was saved.")
            summary = backups.summary(backups.save(path))
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        except backups.BackupError as error:
            raise CommandError(error) from None
        # A database that is full, read-only or of an earlier release has been saved all the same.
        with suppress(DatabaseError):
            Backup.objects.create(summary=summary, size=path.stat().st_size)
        self.stdout.write(f"Saved {path}")
        self.stdout.write(f"It holds {summary}.")
