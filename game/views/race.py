"""The race at the table."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from game.display.characters import Seat, cast_of
from game.display.narration import race_moves
from game.display.overlay import tokens_of
from game.engine.board import FACES
from game.engine.race import State
from game.models import Game
from game.play.race import race_of, rolls_of, state_of, steps_of, take_turn
from game.views.lookup import own_game, seen_version
from game.web.requests import wants_fragment


def page(request: HttpRequest, game: Game) -> HttpResponse:
    state, seats = state_of(game), cast_of(game)
    context = _turn(game, state, seats) | _result(game, state, seats)
    if wants_fragment(request) and game.finished_at:
        return render(request, "game/race/result.html", context)
    moves = list(race_moves(game.board, seats, steps_of(game)))
    last_faces = {move.who.seat: move.face for move in moves if move.face}
    tokens = tokens_of(game.board, seats, state.squares)
    context |= {
        "tokens": tokens,
        "panel": [(token, last_faces.get(token.who.seat, 0)) for token in tokens],
        "face": last_faces.get(state.to_roll or 0, 0),
        "moves": moves,
    }
    return render(request, "game/race/page.html", context)


@require_POST
def roll(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id, Game.Mode.RACE)
    steps = take_turn(game, seen_version(request))
    if not wants_fragment(request):
        return redirect(game)
    seats = cast_of(game)
    context = _turn(game, state_of(game), seats)
    context["moves"] = race_moves(game.board, seats, steps)
    return HttpResponse(render_to_string("game/race/turn.html", context))


def _turn(game: Game, state: State, seats: list[Seat]) -> dict[str, Any]:
    to_roll = None if state.to_roll is None else seats[state.to_roll]
    return {"game": game, "state": state, "to_roll": to_roll}


def _result(game: Game, state: State, seats: list[Seat]) -> dict[str, Any]:
    outcome = race_of(game).outcome(state)
    if outcome is None:
        return {}
    standings = sorted(
        zip(outcome.places, seats, state.squares, strict=True), key=lambda row: (row[0], -row[2])
    )
    faces = [[rolls.count(face) for face in FACES] for rolls in rolls_of(game)]
    return {
        "outcome": outcome,
        "standings": standings,
        "winner": standings[0][1],
        "celebrate": standings[0][1].seat in game.setup["people"],
        "reached_home": 0 in state.home,
        "rivals_beaten": len(seats) - outcome.places[0],
        "faces": zip(seats, faces, strict=True),
    }
