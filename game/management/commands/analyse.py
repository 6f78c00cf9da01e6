import json
from argparse import ArgumentParser
from typing import Any

from game.engine.odds import odds_of
from game.engine.solver.team_sizes import teams_that_can_win
from game.management.base import EngineCommand
from game.management.board_argument import BOARD_HELP, board_named

_ANSWERS = {True: "can win", False: "cannot win", None: "not known"}


class Command(EngineCommand):
    help = "Print a board's exact odds, and whether 2, 3 and 4 pawns can win it together."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("board", help=BOARD_HELP)
        parser.add_argument("--json", action="store_true", dest="as_json", help="one line of JSON")

    def handle(self, *args: Any, board: str, as_json: bool, **_: Any) -> None:
        layout = board_named(board)
        odds, teams = odds_of(layout), teams_that_can_win(layout)
        if as_json:
            figures = {
                "mean": odds.mean,
                "median": odds.median,
                "mode": odds.mode,
                "fewest": odds.shortest.turns,
                "first_seat_wins": odds.first_seat_wins(),
                "together": teams,
            }
            self.stdout.write(json.dumps(figures))
            return
        rolls = " ".join(str(hop.roll) for hop in odds.shortest.hops)
        wins = (
            f"{share:.2%} with {seats} seats" for seats, share in odds.first_seat_wins().items()
        )
        rows = {
            "Mean": f"{odds.mean:.4f} turns",
            "Median": odds.median,
            "Mode": odds.mode,
            "Fewest": f"{odds.shortest.turns} (roll {rolls})",
            "First seat wins": ", ".join(wins),
            "Together": ", ".join(f"{pawns} pawns {_ANSWERS[can]}" for pawns, can in teams.items()),
        }
        self.stdout.write(
            f"{layout.name}: {layout.squares} squares, {layout.finish} finish, par {layout.par}"
        )
        for title, figure in rows.items():
            self.stdout.write(f"{title:<17}{figure}")
