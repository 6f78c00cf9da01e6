"""A room during its game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from game.models import Game
from game.play.modes import record_of
from game.rooms import events, games, waits
from game.rooms.access import note_visit
from game.rooms.sights import sight_of
from game.rooms.table import Table
from game.rooms.visits import Visit
from game.views import race, together
from game.views.rooms.lookup import for_members, room_action
from game.views.team_table import catching_up
from game.web.limits import limit_starts
from game.web.requests import whole_number


class _Mode(NamedTuple):
    page: Callable[[HttpRequest, Game], HttpResponse]
    stamp: Callable[[Visit, Game], str]
    missed: Callable[[HttpRequest, Game], str]


_MODES: dict[str, _Mode] = {
    Game.Mode.RACE: _Mode(race.page, lambda _visit, game: str(game.version), race.missed),
    Game.Mode.TOGETHER: _Mode(
        together.page, lambda visit, game: sight_of(visit, game).stamp, catching_up
    ),
}


def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    game = _game_of(visit)
    return _MODES[game.mode].page(request, game)


def news(request: HttpRequest, visit: Visit, game: Game, asked: QueryDict) -> dict[str, Any]:
    mode, table = _MODES[game.mode], Table(visit, game)
    stamp, seen = mode.stamp(visit, game), whole_number(asked.get("seen", "")) or 0
    reply = {"stamp": stamp, "turn": table.turn, "events": table.events_since(seen)}
    # A screen that is busy acting a move out sends no stamp.
    if asked.get("stamp", stamp) != stamp:
        reply["table"] = mode.missed(request, game)
    return reply


def ending_missed(request: HttpRequest, visit: Visit, asked: QueryDict) -> dict[str, Any]:
    """For a screen that was still behind when somebody pressed Rematch."""
    last = visit.room.last_game_id
    if last is None or asked.get("game") != str(last):
        return {}
    game = Game.objects.select_related("revision").get(pk=last)
    if game.finished_at is None:
        return {}
    visit = replace(visit, game=game)
    note_visit(request, visit)
    return news(request, visit, game, asked)


def parts_stamp(visit: Visit) -> str:
    return Table(visit, _game_of(visit)).stamp


def parts(request: HttpRequest, visit: Visit) -> str:
    context = {"visit": visit, "table": Table(visit, _game_of(visit))}
    return render_to_string("game/rooms/table/parts.html", context, request)


@require_safe
@for_members
def record(request: HttpRequest, visit: Visit) -> HttpResponse:
    return JsonResponse(record_of(_game_of(visit)))


@room_action
def react(request: HttpRequest, visit: Visit) -> None:
    events.react(visit, request.POST.get("reaction", ""))


@room_action
def cover(request: HttpRequest, visit: Visit) -> None:
    waits.cover(visit, request.POST.get("creature", ""))


@room_action
def come_back(request: HttpRequest, visit: Visit) -> None:
    waits.come_back(visit)


@limit_starts
@room_action
def rematch(request: HttpRequest, visit: Visit) -> None:
    games.rematch(visit, _posted_game(request))


@room_action
def back_to_lobby(request: HttpRequest, visit: Visit) -> None:
    games.back_to_lobby(visit, _posted_game(request))


def _game_of(visit: Visit) -> Game:
    if visit.game is None:
        raise Http404
    return visit.game


def _posted_game(request: HttpRequest) -> UUID:
    try:
        return UUID(request.POST.get("game", ""))
    except ValueError:
        raise BadRequest("It needs the id of the game that is ending.") from None
