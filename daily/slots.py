"""The Daily's and the puzzle's parts of pages that belong to `game`."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from daily import sentences
from daily.calendars import calendar_of
from daily.days import Calendar
from daily.kinds import shown_title
from daily.models import Attempt, Entry, Puzzle, Try
from daily.outlooks import Outlook, puzzle_outlook, race_outlook
from daily.puzzle import entries
from daily.puzzle.entries import Standing
from daily.race import attempts
from daily.today import Today
from daily.views import puzzle as puzzle_views, race as race_views
from game.display.slots import GameSlots, add_home_lead, fill_game_slots
from game.models import Game
from game.models.games import title_games
from game.players import current_player


def fill_slots() -> None:
    add_home_lead(_today)
    for occasion, slots in ((attempts.OCCASION, _RaceSlots), (entries.OCCASION, _PuzzleSlots)):
        fill_game_slots(occasion, slots)
        title_games(occasion, shown_title)


def _today(request: HttpRequest) -> str:
    return render_to_string("daily/parts/home_cards.html", daily_cards(request))


class _DaySlots(GameSlots):
    def head(self) -> str:
        return render_to_string("daily/parts/head.html")

    def banner(self) -> str:
        if self.game.finished_at:
            return ""
        calendar = calendar_of(self.request)
        outlook = self._outlooks([self.game], calendar).get(self.game.pk)
        return self._render("daily/parts/banner.html", {"outlook": outlook, "calendar": calendar})

    @classmethod
    def card_notes(cls, request: HttpRequest, games: Sequence[Game]) -> dict[UUID, str]:
        outlooks = cls._outlooks(games, calendar_of(request))
        return {game_id: outlook.in_brief for game_id, outlook in outlooks.items()}

    @staticmethod
    def _outlooks(games: Sequence[Game], calendar: Calendar) -> dict[UUID, Outlook]:
        raise NotImplementedError

    def _render(self, template: str, context: dict[str, Any]) -> str:
        return render_to_string(template, context, self.request)


class _RaceSlots(_DaySlots):
    def next_steps(self) -> str:
        return self._render("daily/race/result.html", daily_result(self.request, self.game))

    @staticmethod
    def _outlooks(games: Sequence[Game], calendar: Calendar) -> dict[UUID, Outlook]:
        begun = Attempt.objects.filter(game__in=games).select_related("challenge", "game")
        return {each.game_id: race_outlook(each.challenge.date, each, calendar) for each in begun}


class _PuzzleSlots(_DaySlots):
    @cached_property
    def _puzzle(self) -> Puzzle:
        return _puzzle_tried_in(self.game)

    @cached_property
    def _standing(self) -> Standing | None:
        return entries.standing_on(current_player(self.request), self._puzzle.date)

    @cached_property
    def _result(self) -> dict[str, Any]:
        in_par = self.game.won and self.game.cards == self.par()
        of_this_try = {"has_won": self.game.won, "in_par": in_par}
        return puzzle_result(self.request, self._puzzle) | of_this_try

    def par(self) -> int:
        return self._puzzle.par

    def options(self) -> str:
        return self._render("daily/puzzle/options.html", puzzle_options(self.request, self._puzzle))

    def is_help_free(self) -> bool:
        return bool(self.game.helped_at or sentences.why_help_is_free(self._standing))

    def reminder(self) -> str:
        if self.is_help_free():
            return ""
        return _("Choose a card. In the puzzle, Undo and Hint count as help.")

    def cost_of_help(self) -> str:
        return "" if self.is_help_free() else sentences.help_warning(self._standing)

    def cost_of_going_back(self) -> str:
        return sentences.cost_of_going_back(self._standing)

    def retry(self) -> str:
        return self._render("daily/puzzle/retry.html", self._result)

    def next_steps(self) -> str:
        return self._render("daily/puzzle/next_steps.html", self._result)

    def story(self) -> str:
        return self._render("daily/puzzle/story.html", self._result)

    @staticmethod
    def _outlooks(games: Sequence[Game], calendar: Calendar) -> dict[UUID, Outlook]:
        """The games are one player's."""
        tries = Try.objects.filter(game__in=games)
        own = entries.standings(Entry.objects.filter(pk__in=tries.values("entry")))
        by_day = {each.day: puzzle_outlook(each.day, each, calendar) for each in own}
        days = tries.values_list("game", "entry__puzzle__date")
        return {game_id: by_day[day] for game_id, day in days if day in by_day}


def daily_cards(request: HttpRequest) -> dict[str, Any]:
    calendar = calendar_of(request)
    today = Today(current_player(request), calendar)
    return {
        "calendar": calendar,
        "tiles": [today.puzzle, today.race],
        # Our pages read none of the rest, but a program written for the first release may.
        "number": calendar.is_open(calendar.today) and calendar.number_of(calendar.today),
        "first": today.attempt and today.attempt.game,
        "streak": today.race.streak,
        "standing": today.standing,
        "puzzle_streak": today.puzzle.streak,
    }


def daily_result(request: HttpRequest, game: Game) -> dict[str, Any]:
    day = Attempt.objects.values_list("challenge__date", flat=True).get(game=game)
    summary = race_views.summary(request, day, calendar_of(request))
    return summary | {"game": game, "user": request.user}


def puzzle_of(game: Game) -> Puzzle | None:
    return _puzzle_tried_in(game) if game.occasion == entries.OCCASION else None


def puzzle_result(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    return puzzle_views.summary(request, puzzle, calendar_of(request))


def puzzle_options(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    standing = entries.standing_on(current_player(request), puzzle.date)
    warning = sentences.help_warning(standing)
    return {
        "puzzle": puzzle,
        "standing": standing,
        "warning": warning,
        "calendar": calendar_of(request),
    }


def _puzzle_tried_in(game: Game) -> Puzzle:
    return Puzzle.objects.select_related("revision").get(entries__tries__game=game)
