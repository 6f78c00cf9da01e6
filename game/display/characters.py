"""Who sits where, and what they are called."""

from collections.abc import Sequence
from typing import NamedTuple

from game.models import Game

LONGEST_NAME = 16
CREATURES = ("ladybug", "butterfly", "snail", "owl")
CREATURE_NAMES = ("Dot", "Bluebell", "Toffee", "Hoot")


class Seat(NamedTuple):
    seat: int  # from 0
    name: str
    is_you: bool = False

    @property
    def creature(self) -> str:
        return CREATURES[self.seat]

    @property
    def picture(self) -> str:
        return f"img/{self.creature}.svg"

    @property
    def possessive(self) -> str:
        return "Your" if self.is_you else f"{self.name}’s"


def cast(count: int, names: Sequence[str] = ()) -> list[Seat]:
    given = dict(enumerate(names))
    return [Seat(seat, given.get(seat) or CREATURE_NAMES[seat]) for seat in range(count)]


def cast_of(game: Game) -> list[Seat]:
    setup = game.setup
    if game.mode == Game.Mode.TOGETHER:
        return cast(len(setup["roles"]), setup["names"])
    seats = cast(setup["seats"], setup["names"])
    if len(setup["people"]) == 1 and not any(setup["names"][:1]):
        seats[0] = Seat(0, "You", is_you=True)
    return seats
