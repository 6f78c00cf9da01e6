"""What can be done with a stored game of either mode. `modes.play_of` gives one."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from game.engine import race, together
from game.engine.formats.records import Json
from game.models import BoardRevision, Game, Player
from game.play.access import require_seat

_Step = TypeVar("_Step", race.Step, together.Step)


def is_open(game: Game, seen_version: int) -> bool:
    """Whether a request made against `seen_version` may change the game."""
    return seen_version == game.version and game.finished_at is None


class Play(ABC, Generic[_Step]):
    def __init__(self, game: Game) -> None:
        self.game = game

    def move(self, seen_version: int, action: str = "") -> list[_Step]:
        """The steps that it stored: none if the request is stale, or another got there first.

        A stale one is not refused, because a double tap arrives when the turn has passed on.
        """
        if not is_open(self.game, seen_version):
            return []
        steps = self._work_out(action)
        require_seat(self.game, steps[0].seat)
        return steps if self._store(steps) else []

    @abstractmethod
    def steps(self) -> list[_Step]:
        """Every one so far, as the engine tells it."""

    @abstractmethod
    def record(self) -> Json:
        """It holds no seed and no roll that is still to come."""

    @abstractmethod
    def start_again(self, owner: Player, revision: BoardRevision) -> Game:
        """A new game with the same seats and rules."""

    @abstractmethod
    def accept_loss(self) -> None:
        """Make final a loss that could still be taken back."""

    @abstractmethod
    def _work_out(self, action: str) -> list[_Step]:
        """The mover's step, and any that follow by themselves. Nothing is stored yet."""

    @abstractmethod
    def _store(self, steps: list[_Step]) -> bool:
        """In one conditional update."""
