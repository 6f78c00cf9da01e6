"""Dates, zones and streaks. Nothing here reads a clock or a database."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

ONE_DAY = timedelta(days=1)
DAYS_AHEAD = 3
FIRST_ZONE = timezone(timedelta(hours=14))
LAST_ZONE = timezone(timedelta(hours=-12))


class DayHasBegunError(Exception):
    """Somebody may be playing it."""


def start_of(day: date, zone: tzinfo) -> datetime:
    """In UTC, so that subtracting gives real time across a change of the clocks."""
    return datetime.combine(day, time(), zone).astimezone(UTC)


def has_begun_anywhere(day: date, now: datetime) -> bool:
    return day <= now.astimezone(FIRST_ZONE).date()


def current_and_coming(now: datetime) -> list[date]:
    """Every date that is today somewhere, and the few that are prepared ahead."""
    first, last = now.astimezone(LAST_ZONE).date(), now.astimezone(FIRST_ZONE).date()
    return [first + ONE_DAY * count for count in range((last - first).days + DAYS_AHEAD + 1)]


class Calendar(NamedTuple):
    """The days as one player sees them at one moment."""

    first_day: date
    now: datetime
    zone: tzinfo

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def seconds_to_tomorrow(self) -> int:
        return round((start_of(self.today + ONE_DAY, self.zone) - self.now).total_seconds())

    def number_of(self, day: date) -> int:
        return (day - self.first_day).days + 1

    def is_open(self, day: date) -> bool:
        return self.first_day <= day <= self.today

    def deadline_of(self, day: date) -> datetime:
        """A day must be finished by the end of the next to count for a streak."""
        return start_of(day + 2 * ONE_DAY, self.zone)


class Streak(NamedTuple):
    current: int
    best: int


def streak_of(days: Iterable[date], today: date) -> Streak:
    """A run is still current if it reaches yesterday, because today can yet be played."""
    run = best = 0
    previous = None
    for day in sorted(set(days)):
        run = run + 1 if previous == day - ONE_DAY else 1
        best, previous = max(best, run), day
    return Streak(run if previous and previous >= today - ONE_DAY else 0, best)
