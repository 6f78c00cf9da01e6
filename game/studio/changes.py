"""How one revision differs from another, in words."""

from collections.abc import Iterator

from game.engine.board import Board
from game.studio.draft import SETTINGS


def changes_between(old: Board, new: Board) -> list[str]:
    settings = [
        f"{key.capitalize()}: {getattr(old, key)} \N{RIGHTWARDS ARROW} {getattr(new, key)}"
        for key in SETTINGS
        if getattr(old, key) != getattr(new, key)
    ]
    before, after = list(_things(old)), list(_things(new))
    return [
        *settings,
        *(f"Removed {thing}" for thing in before if thing not in after),
        *(f"Added {thing}" for thing in after if thing not in before),
    ]


def _things(board: Board) -> Iterator[str]:
    yield from (f"the ladder from {start} to {end}" for start, end in board.ladders)
    yield from (f"the snake from {start} to {end}" for start, end in board.snakes)
    yield from (f"miss a turn on {square}" for square in board.miss_turn)
    yield from (f"an extra turn on {square}" for square in board.extra_turn)
    yield from (f'the label "{word}" on {square}' for square, word in board.labels)
