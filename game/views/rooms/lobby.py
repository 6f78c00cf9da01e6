"""A room before its game."""

from typing import Any, TypeVar

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from game.display.roles import role_guide
from game.forms.rooms import ChairForm, SetUpForm, set_up_of, team_form
from game.rooms import choices, games, seating
from game.rooms.errors import RoomError
from game.rooms.lobby import Lobby
from game.rooms.stamps import stamp_of
from game.rooms.visits import Visit
from game.views.rooms.lookup import room_action
from game.views.verdicts import verdict_on
from game.web.limits import limit_starts

_Form = TypeVar("_Form", bound=Form)


def page(request: HttpRequest, visit: Visit) -> HttpResponse:
    context = _context(request, visit)
    if visit.is_host:
        board = context["lobby"].board
        context["form"] = SetUpForm(initial=set_up_of(visit.room, board.slug if board else ""))
        context["role_guide"] = role_guide()
    return render(request, "game/rooms/lobby/page.html", context)


def parts(request: HttpRequest, visit: Visit) -> str:
    """The page's `data-room-part`s."""
    return render_to_string("game/rooms/lobby/parts.html", _context(request, visit), request)


def _context(request: HttpRequest, visit: Visit) -> dict[str, Any]:
    lobby = Lobby(visit)
    return {"visit": visit, "lobby": lobby} | _verdict(request, lobby)


def _verdict(request: HttpRequest, lobby: Lobby) -> dict[str, Any]:
    """For the host of a team that could start. One that cannot win gains a `hopeless` stamp."""
    if not (lobby.visit.is_host and lobby.is_a_team and lobby.board) or lobby.obstacle:
        return {}
    verdict = verdict_on(request, team_form(lobby.visit, lobby.board.slug))
    is_hopeless = verdict.get("winnable") is False
    return verdict | {"hopeless": stamp_of(verdict["team"]) if is_hopeless else ""}


@room_action
def sit(request: HttpRequest, visit: Visit) -> None:
    form = _valid(ChairForm(request.POST))
    seating.sit(visit, form_key=form.key, **form.cleaned_data)


@room_action
def change_chair(request: HttpRequest, visit: Visit) -> None:
    data, chair = _valid(ChairForm(request.POST)).cleaned_data, request.POST.get("chair", "")
    seating.change_chair(visit, chair, name=data["name"], new_creature=data["creature"] or chair)


@room_action
def stand_up(request: HttpRequest, visit: Visit) -> None:
    seating.stand_up(visit, request.POST.get("chair", ""))


@room_action
def choose(request: HttpRequest, visit: Visit) -> None:
    _choose(request, visit)


@limit_starts
@room_action
def start(request: HttpRequest, visit: Visit) -> None:
    """With the set-up's fields if they are sent, and else with what was last chosen."""
    if visit.game is None and request.POST.keys() & SetUpForm.base_fields:
        _warn_if_hopeless(request, _choose(request, visit))
    games.start(visit)


def _choose(request: HttpRequest, visit: Visit) -> Visit:
    form = _valid(SetUpForm(request.POST))
    return choices.choose(visit, form.cleaned_data["mode"] or visit.room.mode, form.choices())


def _warn_if_hopeless(request: HttpRequest, visit: Visit) -> None:
    """Unless the page that sent it was saying so, of this very team."""
    hopeless = None if visit.game else _verdict(request, Lobby(visit)).get("hopeless")
    if hopeless and hopeless != request.POST.get("warned"):
        raise RoomError(
            _("This team cannot win. Change something, or press Start again to play anyway.")
        )


def _valid(form: _Form) -> _Form:
    if not form.is_valid():
        raise RoomError(next(iter(form.errors.values()))[0])
    return form
