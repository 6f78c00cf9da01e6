"""Depth-first search of packed positions. Every move makes progress, so none can come round again."""

from collections.abc import Callable
from functools import cached_property

from game.engine.actions import Action
from game.engine.bounds import Bounds
from game.engine.moves import Moves
from game.engine.positions import FIRST_UNFINISHED
from game.engine.together import Together

GiveUp = Callable[[], bool]

_POSITIONS_BETWEEN_POLLS = 128


class OutOfBudgetError(Exception):
    """The search stopped early. What it had proved until then still holds."""


class Search:
    """Questions about one game that share a budget and everything proved so far."""

    def __init__(self, game: Together, budget: int, give_up: GiveUp | None = None) -> None:
        self.moves = Moves(game)
        self.budget = budget
        self.examined = 0
        self._game = game
        self._give_up = give_up
        self._dead: set[int] = set()
        self._too_few: dict[int, int] = {}  # the most cards known not to be enough

    def any_line(self, position: int) -> list[Action] | None:
        """A winning line, or None if there is none."""
        if position < FIRST_UNFINISHED:
            return []
        if position in self._dead:
            return None
        self._count()
        for action, after in self.moves.every(position):
            if (line := self.any_line(after)) is not None:
                return [action, *line]
        self._dead.add(position)
        return None

    def shortest_line(self, position: int) -> list[Action] | None:
        """A winning line with the fewest cards, or None if there is none."""
        if (known := self.any_line(position)) is None:
            return None
        for cards in range(cards_played(known)):
            if (line := self._line_within(position, cards)) is not None:
                return line
        return known

    @cached_property
    def _bounds(self) -> Bounds:
        return Bounds(self._game)

    def _line_within(self, position: int, cards: int) -> list[Action] | None:
        if position < FIRST_UNFINISHED:
            return []
        if self._too_few.get(position, 0) >= cards or self._bounds.slack(position, cards) < 0:
            return None
        self._count()
        for action, after in self.moves.every(position):
            if (line := self._line_within(after, cards - 1 if action.card else cards)) is not None:
                return [action, *line]
        self._too_few[position] = cards
        return None

    def _count(self) -> None:
        polling = self.examined % _POSITIONS_BETWEEN_POLLS == 0
        if self.examined >= self.budget or (polling and self._give_up and self._give_up()):
            raise OutOfBudgetError
        self.examined += 1


def cards_played(line: list[Action]) -> int:
    return sum(1 for action in line if action.card)
