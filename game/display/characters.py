"""How a seat appears to whoever is looking: its creature, and what it is called."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _, gettext_lazy

from game.models import Game
from game.painting.creatures import CREATURE_NAMES, CREATURES

_CREATURE_WORDS = {
    "ladybug": gettext_lazy("the ladybug"),
    "butterfly": gettext_lazy("the butterfly"),
    "snail": gettext_lazy("the snail"),
    "owl": gettext_lazy("the owl"),
}


class Character(NamedTuple):
    seat: int  # from 0
    name: str
    is_you: bool = False

    @property
    def creature(self) -> str:
        return CREATURES[self.seat]

    @property
    def the_creature(self) -> str:
        return str(_CREATURE_WORDS[self.creature])

    @property
    def picture(self) -> str:
        return f"img/{self.creature}.svg"

    @property
    def turn_words(self) -> str:
        return _("Your turn") if self.is_you else _("{name}’s turn").format(name=self.name)

    @property
    def role_label(self) -> str:
        return _("Your role:") if self.is_you else _("{name}’s role:").format(name=self.name)

    @property
    def possessive(self) -> str:
        """In English, as it was released. No sentence that is to be translated can use it."""
        return "Your" if self.is_you else f"{self.name}’s"


def characters(count: int, names: Sequence[str] = ()) -> list[Character]:
    given = dict(enumerate(names))
    return [Character(seat, given.get(seat) or CREATURE_NAMES[seat]) for seat in range(count)]


def characters_of(game: Game) -> list[Character]:
    """A viewer with one seat, and no name on it, is "You"."""
    names, own = game.setup["names"], game.viewer_seat
    seats = characters(game.seat_count, names)
    if len(game.viewer_seats) == 1 and not any(names[own : own + 1]):
        seats[own] = Character(own, _("You"), is_you=True)
    return seats
