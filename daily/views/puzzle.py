from collections import Counter
from datetime import date
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _, ngettext, pgettext
from django.views.decorators.http import require_POST

from daily import sentences
from daily.days import Calendar, streak_ending_on
from daily.kinds import Kind
from daily.models import Puzzle
from daily.outlooks import puzzle_outlook
from daily.puzzle import entries
from daily.puzzle.entries import Standing
from daily.puzzle.puzzles import puzzle_for
from daily.puzzle.standings import goes_that_count
from daily.shares import share_of_puzzle
from daily.streaks import Week
from daily.views.opening import for_an_open_day, is_one_day_too_many
from daily.views.summaries import CROWD, about_the_day
from game.display.characters import characters
from game.display.charts import Chart, bar_chart
from game.display.narration import team_moves
from game.display.roles import members_of
from game.play.starts import start_once
from game.play.together import play_through
from game.players import current_player, held_player
from game.views.games import replay_page
from game.views.together import Line
from game.web.limits import limit_starts, too_many

_MOST_OVER_PAR_SHOWN = 4


@limit_starts
@for_an_open_day
def page(request: HttpRequest, day: date, calendar: Calendar) -> HttpResponse:
    if is_one_day_too_many(request, Puzzle, day, calendar):
        return too_many(request)
    puzzle = puzzle_for(day)
    if request.method == "POST":
        start = partial(entries.start_try, puzzle=puzzle, calendar=calendar)
        return redirect(start_once(request, start))
    roles = puzzle.team.roles
    context = summary(request, puzzle, calendar) | {
        "revision": puzzle.revision,
        "open_try": entries.open_try(current_player(request), puzzle),
        "members": members_of(characters(len(roles)), roles),
    }
    return render(request, "daily/puzzle/page.html", context)


@require_POST
@limit_starts
@for_an_open_day
def give_up(request: HttpRequest, day: date, calendar: Calendar) -> HttpResponse:
    puzzle = puzzle_for(day)
    with held_player(request) as player:
        entries.give_up(player, puzzle, calendar)
    return redirect("best-line", day)


@limit_starts
@for_an_open_day
def line(request: HttpRequest, day: date, calendar: Calendar) -> HttpResponse:
    """A day that is over shows its line on request, so that a win copied from it is known."""
    standing = entries.standing_on(current_player(request), day)
    if request.method == "POST" and entries.may_see_line(standing, day, calendar):
        puzzle = puzzle_for(day)
        with held_player(request) as player:
            entries.see_line(player, puzzle, calendar)
        return redirect("best-line", day)
    if not (standing and standing.knows_line):
        return redirect("puzzle-day", day)
    return line_page(request, puzzle_for(day), calendar)


def line_page(
    request: HttpRequest, puzzle: Puzzle, calendar: Calendar, back: str = ""
) -> HttpResponse:
    seats = characters(len(puzzle.roles))
    line = Line(puzzle.team, play_through(puzzle.team, puzzle.line), puzzle.par)
    moves = list(team_moves(puzzle.revision.layout, seats, line.steps))
    heading = _("Best line #{number}").format(number=calendar.number_of(puzzle.date))
    back = back or puzzle.get_absolute_url()
    return replay_page(request, puzzle.revision, seats, moves, heading, back, line=line)


def summary(request: HttpRequest, puzzle: Puzzle, calendar: Calendar) -> dict[str, Any]:
    own_entries = entries.entries_of(current_player(request))
    own = entries.standings(own_entries)
    standing = next((each for each in own if each.day == puzzle.date), None)
    week = Week(entries.puzzle_days(own), calendar.today)
    context: dict[str, Any] = about_the_day(request, Kind.PUZZLE, puzzle.date, calendar) | {
        "puzzle": puzzle,
        "outlook": puzzle_outlook(puzzle.date, standing, calendar),
        "standing": standing,
        "best": sentences.best_win(standing),
        "streak": week.streak,
        "week": week,
        "may_see_line": entries.may_see_line(standing, puzzle.date, calendar),
    }
    if standing and standing.has_a_result:
        context |= _about_everyone(entries.how_everyone_did(puzzle), standing)
    if standing and standing.cards:
        link = request.build_absolute_uri(puzzle.get_absolute_url())
        goes = goes_that_count(own_entries.filter(puzzle=puzzle))
        streak = streak_ending_on(week.days, puzzle.date)
        context["share"] = share_of_puzzle(context["title"], standing, goes, streak, link)
    return context


def _about_everyone(results: Counter[int | None], own: Standing) -> dict[str, Chart | str]:
    players = results.total()
    if players < CROWD:
        return {}
    words = ngettext(
        "Of {players} player, {won} won and {in_par} made par.",
        "Of {players} players, {won} won and {in_par} made par.",
        players,
    ).format(players=players, won=players - results[None], in_par=results[0])
    bars = Counter(map(_bar_of, results.elements()))
    return {"everyone": _chart(bars, words, own)} if len(bars) > 1 else {"everyone_in_words": words}


def _bar_of(over_par: int | None) -> int:
    return _MOST_OVER_PAR_SHOWN + 1 if over_par is None else min(over_par, _MOST_OVER_PAR_SHOWN)


def _chart(bars: Counter[int], words: str, own: Standing) -> Chart:
    overs = [f"+{over}" for over in range(1, _MOST_OVER_PAR_SHOWN)]
    labels = [_("Par"), *overs, pgettext("cards over par", "More"), pgettext("no win", "None")]
    return bar_chart(
        _("How everyone did"),
        words,
        [(label, bars[bar]) for bar, label in enumerate(labels)],
        x_title=_("Best win, in cards over par"),
        highlighted=[_bar_of(own.over_par)],
    )
