from datetime import date
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from daily.days import Calendar, streak_ending_on
from daily.kinds import Kind
from daily.models import Challenge
from daily.outlooks import race_outlook
from daily.race.attempts import attempt_on, play_day, players_on, race_days
from daily.race.challenges import challenge_for
from daily.shares import share_of_race
from daily.streaks import Week
from daily.views.opening import for_an_open_day, is_one_day_too_many
from daily.views.summaries import CROWD, about_the_day
from game.forms import ComputersForm
from game.play.starts import start_once
from game.players import current_player
from game.web.limits import limit_starts, too_many
from game.web.requests import form_page, posted


@limit_starts
@for_an_open_day
def page(request: HttpRequest, day: date, calendar: Calendar) -> HttpResponse:
    if is_one_day_too_many(request, Challenge, day, calendar):
        return too_many(request)
    form = ComputersForm(posted(request))
    revision = challenge_for(day).revision
    if form.is_valid():
        computers = form.cleaned_data["computers"]
        start = partial(play_day, day=day, computers=computers, calendar=calendar)
        return redirect(start_once(request, start))
    context = summary(request, day, calendar)
    return form_page(request, "daily/race/page.html", form, revision=revision, **context)


def summary(request: HttpRequest, day: date, calendar: Calendar) -> dict[str, Any]:
    player = current_player(request)
    attempt, days = attempt_on(player, day), race_days(player)
    week = Week(days, calendar.today)
    players = players_on(day)
    context: dict[str, Any] = about_the_day(request, Kind.RACE, day, calendar) | {
        "first": attempt and attempt.game,
        "outlook": race_outlook(day, attempt, calendar),
        "streak": week.streak,
        "week": week,
        "players": players,
        "is_a_crowd": players >= CROWD,
    }
    if attempt and attempt.game.finished_at:
        link = request.build_absolute_uri(reverse("daily-day", args=[day]))
        streak = streak_ending_on(days, day)
        context["share"] = share_of_race(context["title"], attempt.game, streak, link)
    return context
