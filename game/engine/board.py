"""A board, and where one roll of the die takes a token on it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

FACES = range(1, 7)
SQUARE_COUNTS = range(12, 145)
COLUMN_COUNTS = range(4, 13)
MOST_ROWS = 12


class Finish(StrEnum):
    """What a roll past the last square does."""

    BOUNCE = "bounce"
    STAY = "stay"
    PASS = "pass"


class Theme(StrEnum):
    GARDEN = "garden"
    JUNGLE = "jungle"
    TEMPLE = "temple"


@dataclass(frozen=True)
class Board:
    """A layout, taken on trust: `board_from_dict` is the door that checks one."""

    name: str = "Board"
    squares: int = 100
    columns: int = 10
    ladders: tuple[tuple[int, int], ...] = ()
    snakes: tuple[tuple[int, int], ...] = ()
    miss_turn: tuple[int, ...] = ()
    extra_turn: tuple[int, ...] = ()
    finish: Finish = Finish.BOUNCE
    par: int = 1
    theme: Theme = Theme.GARDEN
    labels: tuple[tuple[int, str], ...] = ()

    @property
    def rows(self) -> int:
        return -(-self.squares // self.columns)

    @cached_property
    def jumps(self) -> dict[int, int]:
        """Where each ladder's foot and snake's head leads."""
        return dict(self.ladders + self.snakes)

    @cached_property
    def label_at(self) -> dict[int, str]:
        return dict(self.labels)

    def stop(self, square: int, roll: int) -> int | None:
        """The square a racing token stops on before any jump, or None if it stays put."""
        target = square + roll
        if target <= self.squares:
            return target
        if self.finish is Finish.BOUNCE:
            return 2 * self.squares - target
        return self.squares if self.finish is Finish.PASS else None

    def destination(self, square: int, roll: int) -> int:
        """Where a racing token stands once the roll and any jump are over."""
        stop = self.stop(square, roll)
        return square if stop is None else self.jumps.get(stop, stop)
