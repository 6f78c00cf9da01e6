"""How hard Together is on each built-in board, for teams with no roles."""

from config.benchmarks.builtin import builtin_boards
from game.engine.board import Board
from game.engine.solver import solve
from game.engine.solver.careless import careless_odds
from game.engine.together import DEFAULT_LEASH, LEASHES, PAWN_COUNTS, Together


def table() -> str:
    """In Markdown."""
    lines = [
        f"| Board | Pawns | Smallest leash that can win | Careless wins, leash {DEFAULT_LEASH} |",
        "| --- | ---: | ---: | ---: |",
    ]
    for board in sorted(builtin_boards().values(), key=lambda board: (board.squares, board.par)):
        for pawns in PAWN_COUNTS:
            odds = _in_words(careless_odds(Together(board, (None,) * pawns)))
            lines.append(f"| {board.name} | {pawns} | {_smallest_leash(board, pawns)} | {odds} |")
    return "\n".join(lines)


def _smallest_leash(board: Board, pawns: int) -> str:
    for leash in LEASHES:
        winnable = solve(Together(board, (None,) * pawns, leash)).winnable
        if winnable is not False:
            return str(leash) if winnable else "not known"
    return "none"


def _in_words(odds: float) -> str:
    if odds >= 0.01:
        return f"{odds:.1%}"
    return f"1 in {float(f'{1 / odds:.2g}'):,.0f}" if odds else "never"
