"""The help that a team can ask for: hints, going back, and a helper's marks."""

from contextlib import suppress

from django.core.exceptions import BadRequest
from django.http import HttpRequest

from game.engine.solver.helpers import Helper
from game.models import Game
from game.play.advice import go_back, point_to_ability, review_loss, take_hint, try_that_bit_again
from game.play.helpers import change_helper
from game.play.interface import is_open
from game.play.together import undo
from game.views.lookup import seen_version
from game.web.limits import SolverRestingError, solver_time

_REWINDS = {"undo": undo, "back": go_back}
QUESTIONS = {"hint": take_hint, "review": review_loss}


def review_a_loss(request: HttpRequest, game: Game) -> None:
    if game.won is False and not game.setup["review_is_help"]:
        # A move waits in no queue. Left unanswered, going back asks again.
        with suppress(SolverRestingError), solver_time(request, may_queue=False) as give_up:
            review_loss(game, give_up)


def give_help(request: HttpRequest, game: Game) -> bool:
    """Whether this request took the team back. Help is the whole team's, so any seat may ask."""
    if not is_open(game, seen_version(request)):
        return False
    kind = request.POST["help"]
    if kind in _REWINDS:
        return _REWINDS[kind](game)
    if kind == "retry":
        return _retry(request, game)
    if kind not in QUESTIONS:
        raise BadRequest("No such help.")
    with solver_time(request) as give_up:
        QUESTIONS[kind](game, give_up)
    return False


def _retry(request: HttpRequest, game: Game) -> bool:
    version = game.version
    has_gone_back = go_back(game)  # if the loss has been reviewed
    try:
        with solver_time(request) as give_up:
            if game.version == version:
                has_gone_back = try_that_bit_again(game, give_up)
            point_to_ability(game, give_up)
    except SolverRestingError:
        if game.version == version:  # a child's big button must always do something
            return undo(game)
    return has_gone_back


def choose_helper(request: HttpRequest, game: Game) -> None:
    if request.POST["helper"] not in list(Helper):
        raise BadRequest("No such helper.")
    change_helper(game, Helper(request.POST["helper"]))
