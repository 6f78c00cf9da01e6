"""As released, these two left their answer in `game.state`, so they still do, in memory."""

from game.engine.solver.budget import GiveUp
from game.models import Game
from game.play import advice


def take_hint(game: Game, give_up: GiveUp) -> None:
    advice.take_hint(game, give_up)
    if game.won is None and (given := advice.advice_on(game)):
        game.state = {"winnable": given.winnable, "hint": given.hint or None}


def review_loss(game: Game, give_up: GiveUp) -> None:
    advice.review_loss(game, give_up)
    if game.won is False and (given := advice.advice_on(game)):
        game.state = {"last_chance": given.last_chance}
