from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from config.backups import BackupError, write_backup
from game.management.base import SiteCommand, tell


class Command(SiteCommand):
    help = "Write the whole database to one file. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as moksha.backup; it must not exist yet")

    def handle(self, *args: Any, file: Path, **_: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Choose another name.")
        try:
            tell(f"Wrote {write_backup(file):,} rows to {file}")
        except BackupError as error:
            raise CommandError(str(error)) from None
