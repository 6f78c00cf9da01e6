"""How a race ended, for the viewer's seat."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _, gettext_noop, ngettext

from game.display.characters import Character
from game.engine import race
from game.engine.board import FACES
from game.models import Game
from game.play.race import rolls_of

# For the templates that spell the score out.
SCORING = {
    "rival": race.POINTS_PER_RIVAL,
    "first": race.POINTS_FOR_FIRST,
    "most_under_par": race.MOST_PAR_POINTS,
    "best": race.BEST_SCORE,
}
_HOME_IN = {
    2: gettext_noop("Home in 2nd place"),
    3: gettext_noop("Home in 3rd place"),
    4: gettext_noop("Home in 4th place"),
}


class _Placing(NamedTuple):
    place: int
    who: Character
    square: int
    is_home: bool


@dataclass(frozen=True)
class RaceResult:
    game: Game
    seats: list[Character]
    state: race.State
    outcome: race.Outcome

    @cached_property
    def standings(self) -> list[_Placing]:
        placings = [self._placing_of(who.seat) for who in self.seats]
        return sorted(placings, key=lambda each: (each.place, -each.square))

    @property
    def own(self) -> _Placing:
        return self._placing_of(self.game.viewer_seat)

    @property
    def winner(self) -> Character:
        return self.standings[0].who

    @property
    def is_celebrated(self) -> bool:
        return self.winner.seat in self.game.people

    @property
    def rivals_beaten(self) -> int:
        return len(self.seats) - self.own.place

    @property
    def heading(self) -> str:
        if self.winner.is_you:
            return _("You win!")
        if self.is_celebrated:
            return format_html(_("<bdi>{name}</bdi> wins!"), name=self.winner.name)
        if self.own.is_home and self._is_alone:
            return _(_HOME_IN[self.own.place])
        return format_html(_("<bdi>{name}</bdi> got there first"), name=self.winner.name)

    @property
    def words(self) -> str:
        if not self._is_alone:
            return _("Well played, everybody.")
        if not self.own.is_home:
            return _(
                "You reached square {square}. "
                "It’s all in the dice, and the next race could be yours."
            ).format(square=self.own.square)
        turns = self.state.turns[self.game.viewer_seat]
        if not self.outcome.score:
            return ngettext("Home in {turns} turn.", "Home in {turns} turns.", turns).format(
                turns=turns
            )
        words = ngettext(
            "{turns} turn, on a par of {par}.", "{turns} turns, on a par of {par}.", turns
        )
        return words.format(turns=turns, par=self.game.board.par)

    @property
    def faces(self) -> list[tuple[Character, list[int]]]:
        """How often each seat rolled each face."""
        counts = [[rolls.count(face) for face in FACES] for rolls in rolls_of(self.game)]
        return list(zip(self.seats, counts, strict=True))

    @property
    def _is_alone(self) -> bool:
        return len(self.game.people) == len(self.game.viewer_seats) == 1

    def _placing_of(self, seat: int) -> _Placing:
        place, square = self.outcome.places[seat], self.state.squares[seat]
        return _Placing(place, self.seats[seat], square, seat in self.state.home)
