"""Who walks the trails: the team that the player last seated, made up to size."""

from typing import NamedTuple

from game.forms.remembered import last_team
from game.forms.seats import NUMBERS, PERSON
from game.models import Player


class _Company(NamedTuple):
    seated: dict[str, str]  # each creature's name, which may be empty

    @property
    def in_order_of_joining(self) -> list[str]:
        return list(dict.fromkeys([*self.seated, *NUMBERS]))

    def team_of(self, pawns: int) -> dict[str, str]:
        """Names by creature, in the order of play."""
        joined = self.in_order_of_joining[:pawns]
        return {each: self.seated.get(each, "") for each in NUMBERS if each in joined}


def company_of(player: Player | None) -> _Company:
    choices = last_team(player)
    return _Company(
        {
            creature: choices[f"name{number}"]
            for creature, number in NUMBERS.items()
            if choices.get(f"sitter{number}") == PERSON
        }
    )
