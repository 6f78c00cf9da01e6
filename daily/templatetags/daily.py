"""The Daily's and the puzzle's parts of pages that belong to `game`."""

from typing import Any

from django import template
from django.http import HttpRequest

from daily.calendars import calendar_of
from daily.models import Attempt, Puzzle
from daily.puzzle import entries
from daily.race import attempts
from daily.views import puzzle as puzzle_views
from daily.views import race as race_views
from game.models import Game
from game.players import current_player

register = template.Library()


@register.inclusion_tag("daily/parts/home_cards.html")
def daily_cards(request: HttpRequest) -> dict[str, Any]:
    """It makes neither day, so the home page never waits for one."""
    calendar, player = calendar_of(request), current_player(request)
    today = calendar.today
    own = entries.standings(entries.entries_of(player))
    attempt = attempts.attempt_on(player, today)
    return {
        "calendar": calendar,
        "number": calendar.is_open(today) and calendar.number_of(today),
        "first": attempt and attempt.game,
        "streak": attempts.daily_streak(player, today),
        "standing": next((each for each in own if each.day == today), None),
        "puzzle_streak": entries.puzzle_streak(own, today),
    }


@register.inclusion_tag("daily/parts/race_result.html")
def daily_result(request: HttpRequest, game: Game) -> dict[str, Any]:
    day = Attempt.objects.values_list("challenge__date", flat=True).get(game=game)
    summary = race_views.summary(request, day, calendar_of(request))
    return summary | {"game": game, "user": request.user}


@register.simple_tag
def puzzle_of(game: Game) -> Puzzle | None:
    if game.occasion != entries.OCCASION:
        return None
    return Puzzle.objects.select_related("revision").get(entries__tries__game=game)


@register.inclusion_tag("daily/puzzle/result.html")
def puzzle_result(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    return puzzle_views.summary(request, puzzle, calendar_of(request))


@register.inclusion_tag("daily/puzzle/options.html")
def puzzle_options(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    return {"puzzle": puzzle, "standing": entries.standing_on(current_player(request), puzzle.date)}


@register.filter
def as_clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
