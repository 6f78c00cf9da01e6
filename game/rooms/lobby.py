"""What a room shows before its game: the four seats, and what the host has chosen."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.display.characters import Character, characters
from game.display.helpers import HelperChoice, helper_choices
from game.display.house_rules import RuleWords, house_rule_words
from game.engine.solver.helpers import Helper
from game.engine.together.roles import Role
from game.models import Board, Chair, Game
from game.names import ROLE_NAMES
from game.painting.creatures import CREATURES
from game.rooms.choices import Choices, choices_of
from game.rooms.company import Company
from game.rooms.door import CreatureChoice, creature_choices
from game.rooms.games import board_of, obstacle_to_starting
from game.rooms.visits import Visit


class _Place(NamedTuple):
    """A creature's, whether or not anybody sits there."""

    who: Character
    chair: Chair | None
    is_own: bool
    is_here: bool
    is_computer: bool
    role: str
    creatures: list[CreatureChoice]  # that its player could change to

    @property
    def state(self) -> str:
        if self.chair is None:
            return "computer" if self.is_computer else "asleep"
        return "own" if self.is_own else "here" if self.is_here else "away"


@dataclass(frozen=True)
class Lobby:
    visit: Visit

    @cached_property
    def company(self) -> Company:
        return Company(self.visit)

    @cached_property
    def choices(self) -> Choices:
        return choices_of(self.visit.room)

    @cached_property
    def board(self) -> Board | None:
        return board_of(self.visit.room)

    @property
    def is_a_team(self) -> bool:
        return self.visit.room.mode == Game.Mode.TOGETHER

    @cached_property
    def places(self) -> list[_Place]:
        return [self._place(who) for who in characters(len(CREATURES))]

    @property
    def house_rules(self) -> list[RuleWords]:
        return house_rule_words(self.choices.house_rules)

    @property
    def helper(self) -> HelperChoice:
        return helper_choices([Helper(self.choices.helper)])[0]

    @cached_property
    def obstacle(self) -> str:
        return obstacle_to_starting(self.visit, self.board)

    def _place(self, plain: Character) -> _Place:
        visit, creature = self.visit, plain.creature
        chair = visit.chair_of(creature)
        role = self.choices.roles.get(creature) if chair and self.is_a_team else None
        taken = {each.creature for each in visit.chairs} - {creature}
        return _Place(
            self.company.cast.get(creature, plain),
            chair,
            is_own=chair in visit.my_chairs,
            is_here=chair is not None and visit.is_here(chair.member),
            is_computer=creature in self.company.computers,
            role=str(ROLE_NAMES[Role(role)]) if role else "",
            creatures=creature_choices(taken, creature),
        )
