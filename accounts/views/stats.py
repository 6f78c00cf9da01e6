from datetime import date
from typing import Any, cast

from django import forms
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.album.past import Past
from accounts.album.stickers import album_from, album_of
from accounts.races import counted
from accounts.stats import race_stats_from, team_stats_from
from accounts.stats_charts import charts_of, months_played, year_start
from daily.calendars import calendar_of
from daily.puzzle import entries
from daily.race import attempts
from daily.streaks import Week
from game.boards.wording import board_name
from game.display.summaries import summary_of
from game.models import ROOM_OCCASION, Board, Game, Player, Seat
from game.play.access import own_seats
from game.players import current_player
from game.trails import games as trails
from game.web.requests import form_page

GAMES_ON_A_PAGE = 20
# Each choice's label, and the seats that it keeps.
_Choices = dict[str, tuple[StrOrPromise, Q]]
_ORDINARY = Q(game__occasion__in=("", ROOM_OCCASION))
_KINDS: _Choices = {
    "": (_("Any game"), Q()),
    "race": (_("Race"), Q(game__mode=Game.Mode.RACE) & _ORDINARY),
    "together": (_("Together"), Q(game__mode=Game.Mode.TOGETHER) & _ORDINARY),
    "room": (_("In a room"), Q(game__occasion=ROOM_OCCASION)),
    "trail": (_("Trail"), Q(game__occasion=trails.OCCASION)),
    "daily": (_("Daily"), Q(game__occasion=attempts.OCCASION)),
    "puzzle": (_("Puzzle"), Q(game__occasion=entries.OCCASION)),
}
_RESULTS: _Choices = {
    "": (_("Any result"), Q()),
    "won": (pgettext_lazy("a game", "Won"), Q(won=True)),
    "lost": (pgettext_lazy("a game", "Lost"), Q(won=False)),
    "unfinished": (_("Unfinished"), Q(won=None)),
}


def stats(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "accounts/stats/empty.html", {"album": album_of(None)})
    past = Past(player)
    puzzles = [standing for standing, _best in past.puzzles if standing.is_tried]
    album, teams = album_from(past), team_stats_from(past.team_games)
    if not (past.races or teams or puzzles):
        return render(request, "accounts/stats/empty.html", {"album": album, "has_begun": True})
    calendar = calendar_of(request)
    context = {
        "calendar": calendar,
        "race_week": Week(past.race_days, calendar.today),
        "puzzle_week": Week(entries.puzzle_days(puzzles), calendar.today),
        "album": album,
        "stickers": sum(place.earned_at is not None for place in album),
        "teams": teams,
        **_race_figures(past),
        **_daily_figures(player, calendar.today),
        **_puzzle_figures(puzzles),
    }
    return render(request, "accounts/stats/page.html", context)


def _race_figures(past: Past) -> dict[str, Any]:
    races = race_stats_from(counted(past.races), past.revisions)
    return {
        "races": races,
        "overall": races.overall,
        "has_averages": any(board.has_an_average for board in races.boards),
        "charts": list(charts_of(races)),
    }


def _daily_figures(player: Player, today: date) -> dict[str, Any]:
    scores = attempts.scores_between(player, year_start(today), today)
    return {
        "dailies": sum(score is not None for score in scores.values()),
        "year": months_played(scores, today),
    }


def _puzzle_figures(tried: list[entries.Standing]) -> dict[str, int]:
    solved = [standing for standing in tried if standing.cards]
    return {
        "puzzles": len(tried),
        "solved": len(solved),
        "in_par": sum(standing.made_par for standing in solved),
        "unaided": sum(not standing.is_helped for standing in solved),
    }


def _one_of(label: StrOrPromise, choices: _Choices) -> forms.ChoiceField:
    named = [(value, choice[0]) for value, choice in choices.items()]
    return forms.ChoiceField(label=label, choices=named, required=False)


class _BoardChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Board) -> str:
        return board_name(obj.current.layout)


class HistoryFilter(forms.Form):
    kind = _one_of(pgettext_lazy("of game", "Kind"), _KINDS)
    board = _BoardChoice(
        Board.objects.listed(),
        label=_("Board"),
        empty_label=_("Any board"),
        to_field_name="slug",
        required=False,
    )
    result = _one_of(_("Result"), _RESULTS)

    def offer_boards_of(self, seats: QuerySet[Seat]) -> None:
        """An unlisted board is named only to those who have played on it."""
        played = Q(pk__in=seats.values("game__revision__board"))
        field = cast("forms.ModelChoiceField[Board]", self.fields["board"])
        field.queryset = Board.objects.playable().filter(Q(unlisted=False) | played)


def history(request: HttpRequest) -> HttpResponse:
    form, seats = HistoryFilter(request.GET), own_seats(request)
    form.offer_boards_of(seats)
    if form.is_valid():
        kind, board, result = (form.cleaned_data[name] for name in ("kind", "board", "result"))
        on_board = Q(game__revision__board=board) if board else Q()
        seats = seats.filter(_KINDS[kind][1], _RESULTS[result][1], on_board)
    # One pass both counts and sorts them, and only a page's games are then read whole.
    newest_first = seats.order_by("-game__started_at", "-pk").values_list("pk", flat=True)
    page = Paginator(list(newest_first), GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    shown = Seat.objects.select_related("game").prefetch_related("game__revision").in_bulk(page)
    games = [summary_of(shown[pk]) for pk in page if pk in shown]
    context = {"page": page, "games": games, "calendar": calendar_of(request)}
    return form_page(request, "accounts/history.html", form, **context)
