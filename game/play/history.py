"""A stored game of either mode, told from its start."""

from collections.abc import Iterable
from typing import Any

from game.display.characters import cast_of
from game.display.narration import Move, race_moves, team_moves
from game.engine.events import Kind
from game.engine.formats.records import race_record, together_record
from game.models import Game
from game.play import race as races
from game.play import together as teams

_TRAVEL = (Kind.HOP, Kind.BOUNCE, Kind.CLIMB, Kind.SLIDE)


def record_of(game: Game) -> dict[str, Any]:
    """It holds no seed and no roll that is still to come."""
    if game.mode == Game.Mode.TOGETHER:
        return together_record(teams.team_of(game), game.entries)
    return race_record(races.race_of(game), races.rolls_of(game))


def moves_of(game: Game) -> list[Move]:
    if game.mode == Game.Mode.TOGETHER:
        return list(team_moves(game.board, cast_of(game), teams.steps_of(game)))
    return list(race_moves(game.board, cast_of(game), races.steps_of(game)))


def squares_after(moves: Iterable[Move], seats: int) -> list[int]:
    squares = [0] * seats
    for move in moves:
        for event in move.events:
            if event.kind in _TRAVEL:
                squares[event.seat] = event.end
    return squares
