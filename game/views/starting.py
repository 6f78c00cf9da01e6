"""The pages that start a race."""

from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.forms import PeopleForm, RaceForm
from game.limits import limit_starts
from game.players import ensure_player, own_games
from game.races import start_race


def posted(request: HttpRequest) -> Any:
    """A form's data. An empty POST is a choice of every default, not an unbound form."""
    return request.POST if request.method == "POST" else None


def form_page(request: HttpRequest, template: str, form: Form, **context: Any) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=400 if form.errors else 200)


@limit_starts
def home(request: HttpRequest) -> HttpResponse:
    form = RaceForm(posted(request), initial={"board": request.GET.get("board")})
    if form.is_valid():
        board, computers = form.cleaned_data["board"], form.cleaned_data["computers"]
        return redirect(start_race(ensure_player(request), board.current, computers + 1))
    unfinished = own_games(request).filter(finished_at=None).order_by("-started_at")
    return form_page(request, "game/home.html", form, unfinished=unfinished[:2])


@limit_starts
def people(request: HttpRequest) -> HttpResponse:
    form = PeopleForm(posted(request))
    if not form.is_valid():
        return form_page(request, "game/people.html", form)
    seats = form.taken_seats()
    game = start_race(
        ensure_player(request),
        form.cleaned_data["board"].current,
        len(seats),
        people=[seat for seat, (is_person, _) in enumerate(seats) if is_person],
        names=[name for _, name in seats],
    )
    return redirect(game)
