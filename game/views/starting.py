"""The pages that start a game."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.display.difficulty import THRESHOLDS
from game.display.roles import role_guide
from game.display.slots import home_leads
from game.forms import PeopleForm, RaceForm, TogetherForm
from game.forms.remembered import Choices, last_quick_race, last_seated_race, last_team, team_like
from game.models import Game, Player
from game.play.access import own_game_or_none
from game.play.race import start_race
from game.play.starts import start_once
from game.play.together import start_together
from game.players import current_player
from game.views.verdicts import verdict_on
from game.web.limits import limit_starts
from game.web.requests import form_page, posted, wants_fragment


@limit_starts
def home(request: HttpRequest) -> HttpResponse:
    form = RaceForm(posted(request), initial=_opening(request, last_quick_race))
    if form.is_valid():
        board, computers = form.cleaned_data["board"], form.cleaned_data["computers"]
        start = partial(start_race, revision=board.current, seats=computers + 1)
        return redirect(start_once(request, start))
    return form_page(request, "game/home.html", form, leads=home_leads(request))


@limit_starts
def people(request: HttpRequest) -> HttpResponse:
    form = PeopleForm(posted(request), initial=_opening(request, last_seated_race))
    if not form.is_valid():
        return form_page(request, "game/people.html", form)
    seats = form.seating()
    start = partial(
        start_race,
        revision=form.cleaned_data["board"].current,
        seats=len(seats),
        people=[number for number, seat in enumerate(seats) if seat.is_person],
        names=[seat.name for seat in seats],
        creatures=[seat.creature for seat in seats],
        house_rules=form.cleaned_data["house_rules"],
    )
    return redirect(start_once(request, start))


@limit_starts
def together(request: HttpRequest) -> HttpResponse:
    form = TogetherForm(
        posted(request), initial=_opening(request, partial(_team_asked_for, request))
    )
    if not form.is_valid():
        return _together_page(request, form)
    data = form.cleaned_data
    start = partial(
        start_together,
        revision=data["board"].current,
        roles=data["team"].roles,
        leash=data["team"].leash,
        names=data["names"],
        creatures=data["creatures"],
        helper=data["helper"],
    )
    return redirect(start_once(request, start))


@require_POST
def verdict(request: HttpRequest) -> HttpResponse:
    form = TogetherForm(request.POST)
    if wants_fragment(request):
        return render(request, "game/together/verdict.html", verdict_on(request, form))
    return _together_page(request, form)


def set_up_like(game: Game) -> str:
    """The address at which Together's set-up opens with this game's team."""
    return f"{reverse('together')}?like={game.pk}"


def _team_asked_for(request: HttpRequest, player: Player | None) -> Choices:
    """A game that is gone, or somebody else's, leaves the team that was last set up."""
    try:
        game = own_game_or_none(request, UUID(request.GET.get("like", "")))
    except ValueError:
        game = None
    return team_like(game) if game and game.mode == Game.Mode.TOGETHER else last_team(player)


def _opening(request: HttpRequest, remember: Callable[[Player | None], Choices]) -> Choices:
    """What a page opens with. A POST gets the plain defaults, whoever sends it."""
    if request.method == "POST":
        return {}
    asked_for = request.GET.get("board")
    return remember(current_player(request)) | ({"board": asked_for} if asked_for else {})


def _together_page(request: HttpRequest, form: TogetherForm) -> HttpResponse:
    shown = form if form.is_bound else TogetherForm({**form.initial, "board": form.chosen_slug})
    context = verdict_on(request, shown) | {"role_guide": role_guide(), "thresholds": THRESHOLDS}
    return form_page(request, "game/together/setup.html", form, **context)
