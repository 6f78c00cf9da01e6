"""The daily puzzle: a short game of Together that is hard to win and harder to win in par."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from daily.puzzle.layout import new_trail, varied
from daily.puzzle.names import theme_and_name
from daily.puzzle.quality import is_interesting
from game.engine.board import Board
from game.engine.formats.board_json import board_from_dict, board_to_dict
from game.engine.solver import solve
from game.engine.solver.careless import careless_odds
from game.engine.together import Together
from game.engine.together.actions import Action
from game.engine.together.roles import Role


class Band(NamedTuple):
    """Odds of careless play, with both ends included."""

    lowest: float
    highest: float

    def excess(self, odds: float) -> float:
        """How far `odds` lie above the band, or below it if negative."""
        return odds - min(max(odds, self.lowest), self.highest)


# Monday first. At odds of zero no line of plain cards wins, so the weekend takes an ability.
BANDS = (
    Band(0.071, 0.099),
    Band(0.046, 0.070),
    Band(0.026, 0.045),
    Band(0.013, 0.025),
    Band(0.003, 0.012),
    Band(0, 0),
    Band(0, 0),
)
_LEASHES = ((5, 6), (5,), (5,), (4, 5), (4, 5), (4, 5), (4, 5))

_FRUITLESS_CHANGES = 10
_FEWEST_SNAKES = 3
_FEWEST_LADDERS = 2
_TRAILS_FOR_EACH_STAR = 2


class Design(NamedTuple):
    board: Board
    roles: tuple[Role, ...]
    leash: int
    par: int  # the proven fewest cards
    line: tuple[Action, ...]  # a way to make par
    careless: float


def make_puzzle(seed: str, day: int) -> Design:
    """The same puzzle for the same arguments. `day` counts from a Monday, which is 0."""
    weekday = day % len(BANDS)
    rng = Random(f"moksha puzzle:{seed}:{weekday}")
    theme, name = theme_and_name(day)
    games = _games(rng, weekday)
    while True:
        game = next(games)
        best = solve(game, fewest=True)
        if best.cards is not None and is_interesting(game, best):
            board = _checked(replace(game.board, name=name, theme=theme))
            roles = tuple(role for role in game.roles if role)
            return Design(board, roles, game.leash, best.cards, best.actions, careless_odds(game))


def _games(rng: Random, weekday: int) -> Iterator[Together]:
    """Dealing both roles afresh each time would favour those that most easily make a puzzle."""
    while True:
        star, *others = rng.sample(list(Role), len(Role))
        for trail, leash in islice(_trails(rng, weekday), _TRAILS_FOR_EACH_STAR):
            for partner in rng.sample(others, len(others)):
                yield Together(trail, tuple(rng.sample([star, partner], 2)), leash)


def _trails(rng: Random, weekday: int) -> Iterator[tuple[Board, int]]:
    """Trails in the day's band, each with its leash, found by keeping the changes that near it."""
    band = BANDS[weekday]
    while True:
        leash = rng.choice(_LEASHES[weekday])
        kept, excess = new_trail(rng, leash), math.inf
        patience = _FRUITLESS_CHANGES
        while patience:
            patience -= 1
            trail = varied(rng, kept, leash, harder=excess > 0)
            if len(trail.snakes) < _FEWEST_SNAKES or len(trail.ladders) < _FEWEST_LADDERS:
                continue
            tried = band.excess(careless_odds(Together(trail, (None, None), leash)))
            if not tried:
                yield trail, leash
                break
            if abs(tried) < abs(excess):
                kept, excess, patience = trail, tried, _FRUITLESS_CHANGES


def _checked(trail: Board) -> Board:
    """Through the door that every board comes in by, which also gives it a par for the race."""
    return board_from_dict(board_to_dict(trail) | {"par": None})
