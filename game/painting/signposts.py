"""Where each sign stands and which way it points, for the painting and the plain board alike."""

import math
from typing import NamedTuple

from game.engine.board import Board, Look
from game.painting.curves import Point
from game.painting.geometry import Geometry, geometry_of

_FORWARD_COLOUR, _BACK_COLOUR = "#168a45", "#d3302f"

# Outlines that point right. The upright one is stouter, because its number lies across it.
_LEVEL = "-43,-21 13,-21 13,-34 47,0 13,34 13,21 -43,21"
_UPRIGHT = "-36,-23 9,-23 9,-38 45,0 9,38 9,23 -36,23"
_POINTER = "0,-10 34,-10 34,-23 60,0 34,23 34,10 0,10"

_MOST_TILT = 22


class Signpost(NamedTuple):
    look: Look
    place: Point
    turn: int  # degrees clockwise from pointing right
    steps: int  # below 0 for backwards

    @property
    def colour(self) -> str:
        return _FORWARD_COLOUR if self.look is Look.FORWARD else _BACK_COLOUR

    @property
    def is_upright(self) -> bool:
        return (self.turn - _slant(self.turn)) % 180 != 0

    @property
    def number_turn(self) -> int:
        """It tilts with the arrow, but never so far that a plus would look like a times."""
        return max(-_MOST_TILT, min(_MOST_TILT, _slant(self.turn)))

    @property
    def outline(self) -> str:
        if self.look is Look.RESTART:
            return _POINTER
        return _UPRIGHT if self.is_upright else _LEVEL

    @property
    def number(self) -> str:
        """Signed, since an arrow to the left is forwards in one row and backwards in the next."""
        return "" if self.look is Look.RESTART else f"{self.steps:+}".replace("-", "\N{MINUS SIGN}")

    @property
    def number_place(self) -> Point:
        x, y = _towards(self.turn, -11 if self.is_upright else -6)
        return round(self.place[0] + x), round(self.place[1] + y)

    @property
    def number_size(self) -> int:
        room = 84 if self.is_upright else 120
        askew = abs(_slant(self.turn) - self.number_turn)
        return round(min(48, room // max(2, len(self.number))) * (1 - askew / 130))


def signposts_of(board: Board) -> list[Signpost]:
    return [_signpost(board, geometry_of(board), square) for square in board.signs]


def _signpost(board: Board, geometry: Geometry, square: int) -> Signpost:
    look, steps = board.looks[square], board.jumps[square] - square
    (x, y), (next_x, next_y) = geometry.curves[square][:2]
    turn = round(math.degrees(math.atan2(next_y - y, next_x - x)))
    # Each keeps low or to the right, clear of the square's own number.
    if look is Look.RESTART:
        across, down = _towards(turn, -14)
        across, down = across + 9, down + 11
    else:
        upright = _lean(turn) / 90
        across, down = 13 * upright, 15 - (12 if turn < 0 else 6) * upright
    return Signpost(look, (round(x + across), round(y + down)), turn, steps)


def _lean(turn: int) -> int:
    """Degrees from level, up to 90."""
    return abs((turn + 90) % 180 - 90)


def _slant(turn: int) -> int:
    """Degrees clockwise from the nearest of level and upright."""
    return (turn + 45) % 90 - 45


def _towards(turn: int, distance: float) -> Point:
    return distance * math.cos(math.radians(turn)), distance * math.sin(math.radians(turn))
