"""How a player's race and puzzle of today stand, and which of them to offer next."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from daily import sentences
from daily.days import ONE_DAY, Calendar, Streak
from daily.kinds import Kind
from daily.models import Attempt
from daily.outlooks import Outlook, puzzle_outlook, race_outlook
from daily.puzzle import entries
from daily.puzzle.entries import Standing
from daily.race import attempts
from game.models import Player


class _Tile(NamedTuple):
    kind: Kind
    news: str
    streak: Streak
    is_done: bool
    is_over: bool  # done, or given up


@dataclass(frozen=True)
class Today:
    """It makes neither day, so no page waits for one."""

    player: Player | None
    calendar: Calendar

    @cached_property
    def attempt(self) -> Attempt | None:
        return attempts.attempt_on(self.player, self.calendar.today)

    @property
    def standing(self) -> Standing | None:
        return self._standing_on(self.calendar.today)

    @cached_property
    def race(self) -> _Tile:
        game = self.attempt.game if self.attempt else None
        streak = attempts.daily_streak(self.player, self.calendar.today)
        is_done = bool(game and game.finished_at)
        return _Tile(Kind.RACE, sentences.race_news(game), streak, is_done, is_done)

    @cached_property
    def puzzle(self) -> _Tile:
        standing = self.standing
        streak = entries.puzzle_streak(self._standings, self.calendar.today)
        is_done = bool(standing and standing.cards)
        is_over = bool(standing and standing.has_a_result)
        return _Tile(Kind.PUZZLE, sentences.puzzle_news(standing), streak, is_done, is_over)

    def offer_after(self, kind: Kind, day: date) -> _Tile | None:
        """Another day leads to today's of its kind, and one that is over to the other kind."""
        if not self.tile(kind).is_over:
            return None if day == self.calendar.today else self.tile(kind)
        other = self.tile(kind.other)
        return None if other.is_over else other

    def left_from_yesterday(self, kind: Kind) -> Outlook | None:
        """If it can still count."""
        day = self.calendar.today - ONE_DAY
        if kind is Kind.RACE:
            outlook = race_outlook(day, attempts.attempt_on(self.player, day), self.calendar)
        else:
            outlook = puzzle_outlook(day, self._standing_on(day), self.calendar)
        return outlook if outlook.still_counts else None

    def tile(self, kind: Kind) -> _Tile:
        return self.race if kind is Kind.RACE else self.puzzle

    @cached_property
    def _standings(self) -> list[Standing]:
        return entries.standings(entries.entries_of(self.player))

    def _standing_on(self, day: date) -> Standing | None:
        return next((each for each in self._standings if each.day == day), None)
