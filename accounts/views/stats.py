from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.stats import race_stats, team_stats
from accounts.stats_charts import charts_of, year_of, year_start
from daily.calendars import calendar_of
from daily.puzzle import entries
from daily.race import attempts
from game.models import Board, Game
from game.players import current_player, own_games
from game.web.requests import form_page

GAMES_ON_A_PAGE = 20
_KINDS = {
    "race": Q(mode=Game.Mode.RACE, occasion=""),
    "together": Q(mode=Game.Mode.TOGETHER, occasion=""),
    "daily": Q(occasion=attempts.OCCASION),
    "puzzle": Q(occasion=entries.OCCASION),
}
_RESULTS = {
    "won": Q(won=True),
    "lost": Q(won=False, finished_at__isnull=False),
    "unfinished": Q(finished_at=None),
}


def stats(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "accounts/no_stats.html")
    races, teams = race_stats(player), team_stats(player)
    puzzles = [each for each in entries.standings(entries.entries_of(player)) if each.is_tried]
    if not (races.boards or teams or puzzles):
        return render(request, "accounts/no_stats.html", {"has_begun": True})
    calendar = calendar_of(request)
    today = calendar.today
    scores = attempts.scores_between(player, year_start(today), today)
    solved = [standing for standing in puzzles if standing.cards]
    context = {
        "calendar": calendar,
        "streak": attempts.daily_streak(player, today),
        "dailies": sum(score is not None for score in scores.values()),
        "year": year_of(scores, today),
        "races": races,
        "overall": races.overall,
        "charts": charts_of(races),
        "teams": teams,
        "puzzle_streak": entries.puzzle_streak(puzzles, today),
        "puzzles": len(puzzles),
        "solved": len(solved),
        "in_par": sum(standing.made_par for standing in solved),
        "unaided": sum(not standing.is_helped for standing in solved),
    }
    return render(request, "accounts/stats.html", context)


def _any_of(anything: str, choices: dict[str, Q]) -> forms.ChoiceField:
    named = [(choice, choice.capitalize()) for choice in choices]
    return forms.ChoiceField(choices=[("", anything), *named], required=False)


class HistoryFilter(forms.Form):
    kind = _any_of("Any game", _KINDS)
    board = forms.ModelChoiceField(
        Board.objects.listed(), empty_label="Any board", to_field_name="slug", required=False
    )
    result = _any_of("Any result", _RESULTS)


def history(request: HttpRequest) -> HttpResponse:
    form = HistoryFilter(request.GET)
    games = own_games(request).order_by("-started_at")
    if form.is_valid():
        kind, board, result = (form.cleaned_data[name] for name in ("kind", "board", "result"))
        on_board = Q(revision__board=board) if board else Q()
        games = games.filter(_KINDS.get(kind, Q()), _RESULTS.get(result, Q()), on_board)
    page = Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    return form_page(
        request, "accounts/history.html", form, page=page, calendar=calendar_of(request)
    )
