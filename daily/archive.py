"""A player's results laid out by date."""

from calendar import Calendar as Weeks
from datetime import date
from typing import NamedTuple

from daily.days import Calendar
from daily.puzzle.entries import Standing, entries_of, standings
from daily.race.attempts import scores_between
from game.models import Player


class Square(NamedTuple):
    day: date
    is_open: bool
    is_started: bool
    score: int | None
    puzzle: Standing | None


def month_of(player: Player | None, first: date, calendar: Calendar) -> list[list[Square | None]]:
    """Weeks from Monday, with None for the days of other months. Two queries."""
    weeks = Weeks().monthdatescalendar(first.year, first.month)
    span = weeks[0][0], weeks[-1][-1]
    scores = scores_between(player, *span)
    entries = entries_of(player).filter(puzzle__date__range=span)
    puzzles = {standing.day: standing for standing in standings(entries)}
    return [
        [
            Square(day, calendar.is_open(day), day in scores, scores.get(day), puzzles.get(day))
            if day.month == first.month
            else None
            for day in week
        ]
        for week in weeks
    ]
