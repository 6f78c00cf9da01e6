"""Together at the table."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from game.display import coaching
from game.display.characters import cast_of
from game.display.hand import Hand
from game.display.narration import Move, team_moves
from game.display.overlay import cell_at, jumps_of, tokens_of
from game.engine.errors import IllegalActionError
from game.engine.together import Step
from game.engine.together.actions import parse_action
from game.models import Game
from game.play import together as teams
from game.views.lookup import own_game, seen_version, whole_number
from game.web.limits import SolverRestingError, solver_time
from game.web.requests import wants_fragment

_REWINDS = {"undo": teams.undo, "back": teams.go_back}
_QUESTIONS = {"hint": teams.take_hint, "review": teams.review_loss}


def page(
    request: HttpRequest, game: Game, *, has_moved: bool = False, refusal: str = ""
) -> HttpResponse:
    """The whole page, or for htmx its changing parts, with the move to act out if `has_moved`."""
    team, steps, seats = teams.team_of(game), teams.steps_of(game), cast_of(game)
    state = steps[-1].state if steps else team.start()
    hand = Hand(
        team, state, seats, request.GET.get("use", ""), whole_number(request.GET.get("on", ""))
    )
    moves = list(team_moves(game.board, seats, steps))
    context = {
        "game": game,
        "hand": hand,
        "state": state,
        "tokens": tokens_of(game.board, seats, state.squares),
        "members": [
            (who, role, coaching.ROLE_LINES[role], used)
            for who, role, used in zip(seats, team.roles, state.used, strict=True)
            if role
        ],
        "moves": moves[-1:] if has_moved else moves,
        "has_moved": has_moved,
        "refusal": refusal,
        **(_guidance(game, hand, steps) if game.won is None else _ending(game, hand, steps, moves)),
    }
    if state.insured:
        context["asleep"] = cell_at(game.board, state.insured)
        context["sleeping"] = [j for j in jumps_of(game.board) if j.start.square == state.insured]
    if wants_fragment(request):
        return render(request, "game/together/update.html", context)
    return render(request, "game/together/page.html", context, status=400 if refusal else 200)


@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Game.Mode.TOGETHER)
    has_moved = False
    try:
        if teams.is_open(game, seen_version(request)):
            has_moved = _obey(request, game)
    except (IllegalActionError, SolverRestingError) as error:
        return page(request, game, refusal=str(error))
    return page(request, game, has_moved=has_moved) if wants_fragment(request) else redirect(game)


@require_POST
def leave(request: HttpRequest, game_id: UUID) -> HttpResponse:
    teams.accept_loss(own_game(request, game_id, Game.Mode.TOGETHER))
    return redirect("together")


def _obey(request: HttpRequest, game: Game) -> bool:
    """Whether a move was made."""
    wish = request.POST.get("help")
    if wish is None:
        step = teams.act(game, parse_action(request.POST.get("action", "")))
        if step and step.state.lost and not game.setup["review_is_help"]:
            # If the solver is resting, the result has a button to ask again.
            with suppress(SolverRestingError), solver_time(request) as give_up:
                teams.review_loss(game, give_up)
        return step is not None
    if wish in _REWINDS:
        _REWINDS[wish](game)
    elif wish in _QUESTIONS:
        with solver_time(request) as give_up:
            _QUESTIONS[wish](game, give_up)
    else:
        raise BadRequest("No such help.")
    return False


def _guidance(game: Game, hand: Hand, steps: list[Step]) -> dict[str, Any]:
    hint = parse_action(game.state["hint"]) if game.state.get("hint") else None
    return {
        "hint": hint,
        "advice": hint and coaching.advice(hint, hand.seats),
        "lesson": game.setup["teach"] and coaching.lesson(hand.team, steps),
    }


def _ending(game: Game, hand: Hand, steps: list[Step], moves: list[Move]) -> dict[str, Any]:
    if not hand.state.lost:
        return {}
    last = steps[-1].events[-1]
    context: dict[str, Any] = {
        "why": coaching.why_lost(hand.team, steps[-1], hand.seats),
        "scene": [cell_at(game.board, square) for square in range(last.start, last.end + 1)],
    }
    if (kept := game.state.get("last_chance")) is not None:
        context |= {"last_good": moves[kept - 1] if kept else None, "slip": moves[kept]}
    return context
