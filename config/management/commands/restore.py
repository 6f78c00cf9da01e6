from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.backups import BackupError, restore_backup
from game.management.base import prepare_database, tell


class Command(BaseCommand):
    help = "Load a backup into a new, empty database, which may be of the other kind."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **_: Any) -> None:
        try:
            rows = restore_backup(file)
        except BackupError as error:
            raise CommandError(str(error)) from None
        prepare_database()
        tell(f"Restored {rows:,} rows from {file}")
