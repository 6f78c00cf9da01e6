"""A streak as a page shows it: the week as a row, its rest day, and any milestone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _, gettext_noop, ngettext

from daily.days import DAYS_TO_EARN_A_REST, ONE_DAY, Streak, has_earned_a_rest, streak_of

_MILESTONES = {
    3: gettext_noop("Three days. It’s catching!"),
    7: gettext_noop("A whole week!"),
    14: gettext_noop("Two whole weeks!"),
    30: gettext_noop("A whole month!"),
    50: gettext_noop("Fifty days!"),
    365: gettext_noop("A whole year!"),
}
_THEN_EVERY = 100


class _Mark(StrEnum):
    COUNTED = "counted"
    REST = "rest"
    MISSED = "missed"
    OPEN = "open"


_MARK_WORDS = {
    _Mark.COUNTED: gettext_noop("{weekday}: done"),
    _Mark.REST: gettext_noop("{weekday}: a rest day"),
    _Mark.MISSED: gettext_noop("{weekday}: not counted"),
    _Mark.OPEN: gettext_noop("{weekday}: still to play"),
}


class _Bead(NamedTuple):
    day: date
    mark: _Mark
    is_today: bool

    @property
    def words(self) -> str:
        return _(_MARK_WORDS[self.mark]).format(weekday=date_format(self.day, "l"))


@dataclass(frozen=True)
class Week:
    days: Collection[date]  # all that count
    today: date

    @cached_property
    def streak(self) -> Streak:
        return streak_of(self.days, self.today)

    @property
    def beads(self) -> list[_Bead]:
        """Today and the days that decide whether it can be a rest day."""
        week = (self.today - ONE_DAY * back for back in range(DAYS_TO_EARN_A_REST, -1, -1))
        return [_Bead(day, self._mark_of(day), day == self.today) for day in week]

    @property
    def is_done(self) -> bool:
        return self.today in self.days

    @property
    def has_a_rest(self) -> bool:
        return has_earned_a_rest(self.days, self._next_day)

    @property
    def rest_words(self) -> str:
        if self.has_a_rest and self.is_done:
            return _("Rest day ready: you can miss tomorrow.")
        if self.has_a_rest:
            return _("Rest day ready: you can miss today.")
        if not self.is_done and self._mark_of(self.today - ONE_DAY) is _Mark.REST:
            return _("Yesterday was a rest day. Today keeps the streak.")
        in_a_row = next(n for n in count() if self._next_day - ONE_DAY * (n + 1) not in self.days)
        left = DAYS_TO_EARN_A_REST - in_a_row
        if not in_a_row:
            words = ngettext(
                "{days} day earns a rest day.", "{days} days in a row earn a rest day.", left
            )
        else:
            words = ngettext(
                "{days} more day earns a rest day.", "{days} more days earn a rest day.", left
            )
        return words.format(days=left)

    @property
    def milestone(self) -> str:
        """Only on the day that reaches one."""
        days = self.streak.current
        if not self.is_done:
            return ""
        if days in _MILESTONES:
            return _(_MILESTONES[days])
        words = ngettext("{days} day!", "{days} days!", days)
        return "" if days % _THEN_EVERY else words.format(days=days)

    @property
    def _next_day(self) -> date:
        """The first that could yet be missed."""
        return self.today + ONE_DAY if self.is_done else self.today

    def _mark_of(self, day: date) -> _Mark:
        if day in self.days:
            return _Mark.COUNTED
        if day == self.today:
            return _Mark.OPEN
        return _Mark.REST if has_earned_a_rest(self.days, day) else _Mark.MISSED
