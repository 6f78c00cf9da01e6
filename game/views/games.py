"""What games of both modes have: a page, a record, a replay and another go."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from game.display.characters import Seat, cast_of
from game.display.narration import Move
from game.display.overlay import tokens_of
from game.models import BoardRevision, Game
from game.play.history import moves_of, record_of, squares_after
from game.play.race import start_race
from game.play.together import accept_loss, start_together
from game.views import race, together
from game.views.lookup import own_game, whole_number
from game.web.limits import limit_starts


@require_safe
def show(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id)
    return race.page(request, game) if game.mode == Game.Mode.RACE else together.page(request, game)


@require_safe
def record(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return JsonResponse(record_of(own_game(request, game_id)))


@require_safe
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id)
    heading, back = f"Replay: {game}", game.get_absolute_url()
    return replay_page(request, game.revision, cast_of(game), moves_of(game), heading, back)


def replay_page(
    request: HttpRequest,
    revision: BoardRevision,
    seats: list[Seat],
    moves: list[Move],
    heading: str,
    back: str,
) -> HttpResponse:
    """Moves to step through, opened after the one that `?move=` names."""
    shown = min(whole_number(request.GET.get("move", "")) or 0, len(moves))
    context = {
        "revision": revision,
        "heading": heading,
        "back": back,
        "moves": moves,
        "shown": shown,
        "latest": moves[shown - 1] if shown else None,
        "tokens": tokens_of(revision.layout, seats, squares_after(moves[:shown], len(seats))),
    }
    return render(request, "game/replay.html", context)


@require_POST
@limit_starts
def again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The same table, on the board as it is today."""
    game = own_game(request, game_id)
    if game.occasion:
        raise Http404
    board = game.revision.board
    if board is None or board.hidden:
        accept_loss(game)
        messages.info(request, f"{game.board.name} is no longer on offer. Choose another board.")
        return redirect("home" if game.mode == Game.Mode.RACE else "together")
    owner, setup = game.owner, game.setup
    if game.mode == Game.Mode.RACE:
        return redirect(start_race(owner, board.current, **setup))
    roles, leash, names = setup["roles"], setup["leash"], setup["names"]
    return redirect(start_together(owner, board.current, roles, leash, names=names))
