"""Where each square's number stands, on the page and on paper alike."""

from game.engine.board import Board
from game.painting.curves import Point
from game.painting.geometry import cell_at

_ON_THE_SHOULDER = (-25, -28)


def number_place(board: Board, square: int) -> Point:
    """On a grid, where its baseline begins. Elsewhere, its middle."""
    cell = cell_at(board, square)
    if board.is_grid:
        return cell.left + 6, cell.top + 32
    across, down = (0, 0) if _is_bare_stone(board, square) else _ON_THE_SHOULDER
    return cell.x + across, cell.y + down


def _is_bare_stone(board: Board, square: int) -> bool:
    """One with nothing in its middle, which its number can therefore have."""
    taken = (*board.jumps, *board.miss_turn, *board.extra_turn, board.squares)
    ends = (end for start, end in board.jumps.items() if start not in board.signs)
    return not board.photo and square not in (*taken, *ends)
