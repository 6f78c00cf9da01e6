import json
from argparse import ArgumentParser
from typing import Any

from game.engine.formats.records import replay_file
from game.management.base import EngineCommand, read_input

LARGEST_FILE = 64 * 1024 * 1024


class Command(EngineCommand):
    help = "Replay game records, and print a line of JSON for each."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="one record, or one on each line; - for standard input")

    def handle(self, *args: Any, file: str, **_: Any) -> None:
        for result in replay_file(read_input(file, LARGEST_FILE)):
            self.stdout.write(json.dumps(result))
