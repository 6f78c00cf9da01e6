"""Whether playing a day can still add to a streak, and how to say so."""

from dataclasses import dataclass
from datetime import date, time
from enum import Enum, auto

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from daily.days import ONE_DAY, Calendar
from daily.models import Attempt
from daily.puzzle.standings import Standing
from daily.race.attempts import may_save_its_day


class _Chance(Enum):
    NO_NEWS = auto()
    STILL_COUNTS = auto()
    NOT_BEGUN = auto()
    BEGUN_LATE = auto()
    RAN_OUT = auto()


@dataclass(frozen=True)
class Outlook:
    """Its words are empty for today's game, and for one with nothing left at stake."""

    day: date
    begun: Attempt | Standing | None
    is_decided: bool
    calendar: Calendar

    @property
    def still_counts(self) -> bool:
        return self._chance is _Chance.STILL_COUNTS

    @property
    def words(self) -> str:
        match self._chance:
            case _Chance.STILL_COUNTS:
                return _("It still counts for your streak if you finish by {time}.").format(
                    time=self._deadline
                )
            case _Chance.NOT_BEGUN:
                return _(
                    "This day is in the archive, so starting it now adds nothing to your streak."
                )
            case _Chance.BEGUN_LATE:
                return _("It was begun after its own day, so it adds nothing to your streak.")
            case _Chance.RAN_OUT:
                return _("Its time ran out, so finishing it now adds nothing to your streak.")
        return ""

    @property
    def in_brief(self) -> str:
        if self.still_counts:
            return _("Still counts until {time}").format(time=self._deadline)
        return self.words and _("Too late for your streak")

    @property
    def _chance(self) -> _Chance:
        is_past = self.day < self.calendar.today
        if self.is_decided:
            return _Chance.NO_NEWS
        if self.begun is None:
            return _Chance.NOT_BEGUN if is_past else _Chance.NO_NEWS
        if self.begun.local_date != self.day:
            return _Chance.BEGUN_LATE
        if self.calendar.now >= self.begun.deadline:
            return _Chance.RAN_OUT
        return _Chance.STILL_COUNTS if is_past else _Chance.NO_NEWS

    @property
    def _deadline(self) -> str:
        """It was fixed in the zone where the day was begun, so a traveller's is not midnight."""
        calendar = self.calendar
        fixed = self.begun.deadline if self.begun else calendar.deadline_of(self.day)
        end = fixed.astimezone(calendar.zone)
        if (end.date(), end.time()) == (calendar.today + ONE_DAY, time()):
            # Translators: it follows “finish by” and “until”
            return _("midnight tonight")
        # Translators: it follows “finish by” and “until”, such as 06:00 on Monday
        return _("{time} on {weekday}").format(
            time=date_format(end, "H:i"), weekday=date_format(end, "l")
        )


def race_outlook(day: date, attempt: Attempt | None, calendar: Calendar) -> Outlook:
    is_at_stake = attempt is None or (
        attempt.game.finished_at is None and (attempt.counts or may_save_its_day(attempt, calendar))
    )
    return Outlook(day, attempt, not is_at_stake, calendar)


def puzzle_outlook(day: date, standing: Standing | None, calendar: Calendar) -> Outlook:
    is_decided = standing is not None and standing.has_a_result
    return Outlook(day, standing if standing and standing.is_tried else None, is_decided, calendar)
