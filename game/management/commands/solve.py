import json
from argparse import ArgumentParser
from typing import Any

from game.engine.formats.records import read_role
from game.engine.solver import DEFAULT_BUDGET, solve
from game.engine.together import DEFAULT_LEASH, Together
from game.management.base import EngineCommand
from game.management.board_argument import BOARD_HELP, board_named


class Command(EngineCommand):
    help = "Say whether a team can win Together on a board, and how."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("board", help=BOARD_HELP)
        parser.add_argument(
            "--roles",
            default="none,none",
            help="a role or none for each pawn, such as pusher,none (default: %(default)s)",
        )
        parser.add_argument(
            "--leash", type=int, default=DEFAULT_LEASH, help="3 to 12 (default: %(default)s)"
        )
        parser.add_argument("--fewest", action="store_true", help="prove the fewest cards")
        parser.add_argument(
            "--budget",
            type=int,
            default=DEFAULT_BUDGET,
            help="the most positions to examine (default: %(default)s)",
        )
        parser.add_argument("--json", action="store_true", dest="as_json", help="one line of JSON")

    def handle(self, *args: Any, board: str, roles: str, leash: int, **options: Any) -> None:
        game = Together(board_named(board), tuple(map(read_role, roles.split(","))), leash)
        verdict = solve(game, fewest=options["fewest"], budget=options["budget"])
        actions = [str(action) for action in verdict.actions]
        if options["as_json"]:
            answer = {"winnable": verdict.winnable, "actions": actions, "cards": verdict.cards}
            self.stdout.write(json.dumps(answer))
        elif verdict.winnable:
            proof = ", the fewest possible" if options["fewest"] else ""
            self.stdout.write(f"Winnable in {verdict.cards} cards{proof}:\n{', '.join(actions)}")
        elif verdict.winnable is None:
            self.stdout.write("Not known: the budget ran out. Try a larger --budget.")
        else:
            self.stdout.write("Not winnable: every line of play loses.")
