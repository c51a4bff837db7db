from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from pyramidsite.database import backups


class Command(BaseCommand):
    help = "Save the database and the generated secret key in one file. The site may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=Path(),
            help="a file, or a folder for a dated one; by default the current folder",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir():
            file /= f"pyramid-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
        try:
            backups.save(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        except backups.BackupError as error:
            raise CommandError(error) from None
        self.stdout.write(f"Saved {file}")
