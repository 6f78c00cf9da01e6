"""Trails for the daily puzzle, laid out one piece at a time so that they paint well."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import TypeVar

from game.engine.board import Board, Finish

Jump = tuple[int, int]
Point = tuple[float, float]
Piece = TypeVar("Piece")

# Never more than six rows: on a phone, the board shares its height with the cards.
_SHAPES = ((24, 6), (25, 5), (30, 5), (30, 6), (30, 6), (30, 6), (36, 6), (36, 6), (36, 6))
_SQUARES_PER_SNAKE = 6
_MOST_MISSED_TURNS = 2
_CLEARANCE = 0.7  # in squares, between the centre lines of any two pieces
_LONGEST_RUN_OF_BAD_SQUARES = 3
_KNOT = 3  # bad squares this near each other are much harder to pass than each alone


def new_trail(rng: Random, leash: int) -> Board:
    """A well-filled board, of no particular difficulty."""
    squares, columns = rng.choice(_SHAPES)
    board = Board(squares=squares, columns=columns, finish=Finish.PASS)
    for _ in range(2 if squares < 35 else 3):
        board = _with_ladder(rng, _with_snake(rng, board), leash)
    if rng.random() < 0.4 and (spot := _first_that_fits(board, _shuffled(rng, _spots(board)))):
        board = replace(board, extra_turn=spot[:1])
    return _with_snake(rng, _with_snake(rng, board))


def varied(rng: Random, board: Board, leash: int, *, harder: bool) -> Board:
    """The board with one piece moved, or with a bad square more (`harder`) or fewer."""
    match rng.choice(("snake", "snake", "snake", "miss", "ladder")):
        case "ladder":
            return _with_ladder(rng, replace(board, ladders=_less_one(rng, board.ladders)), leash)
        case "miss":
            if not harder or len(board.miss_turn) == _MOST_MISSED_TURNS:
                board = replace(board, miss_turn=_less_one(rng, board.miss_turn))
            return _with_missed_turn(rng, board) if harder else board
        case _:
            board = _with_snake(rng, replace(board, snakes=_less_one(rng, board.snakes)))
            return _with_snake(rng, board) if harder else board


def _with_ladder(rng: Random, board: Board, leash: int) -> Board:
    # One ladder to each turn of the trail spreads them up the board.
    taken = {_row(board, foot) for foot, _ in board.ladders}
    options = [pair for pair in _ladders(board, leash) if _row(board, pair[0]) not in taken]
    ladder = _first_that_fits(board, _shuffled(rng, options))
    return replace(board, ladders=tuple(sorted((*board.ladders, ladder)))) if ladder else board


def _with_snake(rng: Random, board: Board) -> Board:
    if len(board.snakes) >= board.squares // _SQUARES_PER_SNAKE:
        return board
    snake = _first_that_fits(board, _hazards(rng, board, _snakes(board.squares, board.columns)))
    return replace(board, snakes=tuple(sorted((*board.snakes, snake)))) if snake else board


def _with_missed_turn(rng: Random, board: Board) -> Board:
    spot = _first_that_fits(board, _hazards(rng, board, _spots(board)))
    return replace(board, miss_turn=tuple(sorted((*board.miss_turn, spot[0])))) if spot else board


def _hazards(rng: Random, board: Board, options: list[Jump]) -> Iterator[Jump]:
    """The options that build no wall; as a rule, those that tighten a knot come first."""
    bad = {*board.miss_turn, *(head for head, _ in board.snakes)}
    options = _shuffled(rng, options)
    if rng.random() < 0.7:
        near = {square + step for square in bad for step in range(-_KNOT, _KNOT + 1)}
        options.sort(key=lambda option: option[0] not in near)
    steps = range(_LONGEST_RUN_OF_BAD_SQUARES + 1)
    for start, end in options:
        runs = ({start - back + step for step in steps} for back in steps)
        if not any(run - {start} <= bad for run in runs):
            yield start, end


def _shuffled(rng: Random, options: list[Jump]) -> list[Jump]:
    return sorted(options, key=lambda _: rng.random())


def _less_one(rng: Random, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
    gone = rng.choice(pieces) if pieces else None
    return tuple(piece for piece in pieces if piece != gone)


def _ladders(board: Board, leash: int) -> Iterator[Jump]:
    """Each leans across a turn of the trail, which makes it long to the eye yet few squares."""
    for foot in range(2, board.squares):
        for top in range(foot + 3, min(foot + leash + 2, board.squares)):
            across, up = _span(board.columns, foot, top)
            if up == 1 and across in (1, 2):
                yield foot, top


@cache
def _snakes(squares: int, columns: int) -> list[Jump]:
    slants = {(1, 2), (2, 1), (2, 2), (1, 3), (3, 1)}
    pairs = ((head, tail) for head in range(2, squares) for tail in range(1, head))
    return [(head, tail) for head, tail in pairs if _span(columns, tail, head) in slants]


def _spots(board: Board) -> list[Jump]:
    """An event square is a piece that starts and ends in one place."""
    return [(square, square) for square in range(3, board.squares - 1)]


def _first_that_fits(board: Board, options: Iterable[Jump]) -> Jump | None:
    events = [(square, square) for square in (*board.miss_turn, *board.extra_turn, board.squares)]
    pieces = [*board.ladders, *board.snakes, *events]
    for option in options:
        if all(_are_clear(board.columns, option, piece) for piece in pieces):
            return option
    return None


@cache
def _are_clear(columns: int, one: Jump, other: Jump) -> bool:
    a, b, c, d = (_centre(columns, square) for square in (*one, *other))
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return False
    return min(_gap(a, c, d), _gap(b, c, d), _gap(c, a, b), _gap(d, a, b)) >= _CLEARANCE


def _side(start: Point, end: Point, point: Point) -> float:
    """Positive on one side of the line and negative on the other."""
    (x0, y0), (x1, y1), (x, y) = start, end, point
    return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)


def _gap(point: Point, start: Point, end: Point) -> float:
    (x, y), (x0, y0), (x1, y1) = point, start, end
    dx, dy = x1 - x0, y1 - y0
    along = min(1, max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
    return math.dist(point, (x0 + along * dx, y0 + along * dy))


def _row(board: Board, square: int) -> int:
    return (square - 1) // board.columns


def _centre(columns: int, square: int) -> tuple[int, int]:
    row, step = divmod(square - 1, columns)
    return columns - 1 - step if row % 2 else step, row


def _span(columns: int, low: int, high: int) -> tuple[int, int]:
    """How many columns across, and how many rows up."""
    (x0, y0), (x1, y1) = _centre(columns, low), _centre(columns, high)
    return abs(x1 - x0), y1 - y0
