"""Finding a winning line: by a quick dive when that is enough, and by sweeps when it is not."""

from collections.abc import Iterator
from functools import cached_property

from game.engine.solver.bounds import MOST_CARDS
from game.engine.solver.budget import Budget, OutOfBudgetError
from game.engine.solver.packed_moves import Moves
from game.engine.solver.positions import FIRST_UNFINISHED
from game.engine.solver.sweep import Sweep
from game.engine.together import Together
from game.engine.together.actions import Action

# Nearly every dive ends within a few hundred positions. One that does not has met a wall, and a
# sweep tries every way over it some twenty times faster.
_DEAD_ENDS_IN_A_DIVE = 5_000
# The narrow sweeps find a good line cheaply, which gives the wide one little to look at.
_SWEEP_WIDTHS = (2_000, 16_000, 128_000, 1_000_000)


class _BoggedDownError(Exception):
    pass


class Search:
    """Questions about one game, which share a budget and the dead ends found so far."""

    def __init__(self, game: Together, budget: Budget) -> None:
        self.moves = Moves(game)
        self._game = game
        self._budget = budget
        self._dead: set[int] = set()

    def any_line(self, position: int) -> list[Action] | None:
        """A winning line, or None if there is none."""
        try:
            return self._dive(position, len(self._dead) + _DEAD_ENDS_IN_A_DIVE)
        except _BoggedDownError:
            line = next(self._ever_shorter_lines(position, MOST_CARDS), None)
        if line is None:
            self._dead.add(position)
        return line

    def shortest_line(self, position: int) -> list[Action] | None:
        """A winning line with the fewest cards, or None if there is none."""
        if line := self.any_line(position):
            return [line, *self._ever_shorter_lines(position, cards_played(line) - 1)][-1]
        return line

    def _dive(self, position: int, most_dead: int) -> list[Action] | None:
        """Depth first. Every move advances a pawn or spends an ability, so there are no loops."""
        if position < FIRST_UNFINISHED:
            return []
        if position in self._dead:
            return None
        if len(self._dead) >= most_dead:
            raise _BoggedDownError
        self._budget.spend(1)
        for action, after in self.moves.every(position):
            if (line := self._dive(after, most_dead)) is not None:
                return [action, *line]
        self._dead.add(position)
        return None

    def _ever_shorter_lines(self, position: int, most_cards: int) -> Iterator[list[Action]]:
        """Ends only once it is proved that no line is shorter than the last."""
        for width in _SWEEP_WIDTHS:
            line, thorough = self._sweep.run(position, most_cards, width)
            if line is not None:
                yield line
                most_cards = cards_played(line) - 1
            if thorough:
                return
        raise OutOfBudgetError

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(self._game, self.moves, self._budget)


def cards_played(line: list[Action]) -> int:
    return sum(1 for action in line if action.card)
