"""Whether a board suits Together."""

from game.engine.board import Board
from game.engine.solver.budget import GiveUp
from game.engine.solver.verdicts import solve
from game.engine.together import PAWN_COUNTS, Together


def teams_that_can_win(board: Board, give_up: GiveUp | None = None) -> dict[int, bool | None]:
    """By the number of pawns, with no roles and the usual leash. None is "not known"."""
    return {
        pawns: solve(Together(board, (None,) * pawns), give_up=give_up).winnable
        for pawns in PAWN_COUNTS
    }
