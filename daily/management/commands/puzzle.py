import json
from argparse import ArgumentParser, ArgumentTypeError
from datetime import date
from typing import Any

from daily.puzzle.puzzles import puzzle_for
from game.engine.formats.board_json import board_to_dict
from game.management.base import SiteCommand


class Command(SiteCommand):
    help = "Print a date's puzzle, making it if need be."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("day", metavar="DATE", type=_date, help="such as 2026-01-31")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, day: date, as_json: bool, **_: Any) -> None:
        puzzle = puzzle_for(day)
        board = puzzle.revision.layout
        if as_json:
            team = {"roles": puzzle.roles, "leash": puzzle.leash, "par": puzzle.par}
            self.stdout.write(json.dumps({"date": str(day), "board": board_to_dict(board)} | team))
            return
        lines = {
            "Ladders": [f"{foot} to {top}" for foot, top in board.ladders],
            "Snakes": [f"{head} to {tail}" for head, tail in board.snakes],
            "Miss a turn": board.miss_turn,
            "Extra turn": board.extra_turn,
            "Roles": puzzle.roles,
            "Leash": [puzzle.leash],
            "Par": [f"{puzzle.par} cards"],
        }
        self.stdout.write(f"{day}: {board.name}, {board.squares} squares")
        for label, values in lines.items():
            self.stdout.write(f"{label}: {', '.join(map(str, values)) or 'none'}")


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"a date looks like 2026-01-31, not {text!r}") from None
