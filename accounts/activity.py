"""How much the site is played, for the admin's front page."""

from datetime import date
from typing import NamedTuple

from django.db.models import Count
from django.utils import timezone

from accounts.models import User
from daily.days import ONE_DAY, start_of
from game.models import Game, Seat

_DAYS = 14


class _Activity(NamedTuple):
    day: date
    players: int  # who had a seat in a game started that day; one device counts once
    games: int
    finished: int  # of those games
    sign_ups: int


def recent_activity() -> list[_Activity]:
    """Newest first, by the site's own time zone."""
    today = timezone.localdate()
    return [_on(today - ONE_DAY * back) for back in range(_DAYS)]


def _on(day: date) -> _Activity:
    """By ranges, which an index serves. SQLite would call Python to find each row's date."""
    zone = timezone.get_default_timezone()
    begins, ends = start_of(day, zone), start_of(day + ONE_DAY, zone)
    games = Game.objects.filter(started_at__gte=begins, started_at__lt=ends)
    seats = Seat.objects.filter(game__in=games)
    return _Activity(
        day,
        **seats.aggregate(players=Count("player", distinct=True)),
        **games.aggregate(games=Count("pk"), finished=Count("finished_at")),
        sign_ups=User.objects.filter(date_joined__gte=begins, date_joined__lt=ends).count(),
    )
