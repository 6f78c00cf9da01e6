"""What makes a winnable game of Together worth setting as a puzzle."""

import math
from dataclasses import replace

from game.engine.events import Kind
from game.engine.solver import Verdict, solve
from game.engine.solver.packed_moves import Moves
from game.engine.solver.positions import FIRST_UNFINISHED, pack
from game.engine.together import CARDS, Together
from game.engine.together.actions import Action, Verb

LOWEST_PAR = 10
MOST_PAR_ODDS = 0.1
FEWEST_GOOD_OPENINGS = 2


def is_interesting(game: Together, best: Verdict) -> bool:
    """`best` is a line in par. The cheap questions come first."""
    return (
        (best.cards or 0) >= LOWEST_PAR
        and _climbs(game, best)
        and _good_openings(game) >= FEWEST_GOOD_OPENINGS
        and solve(replace(game, roles=(None, None)), fewest=True).cards != best.cards
        and par_odds(game) <= MOST_PAR_ODDS
    )


def par_odds(game: Together) -> float:
    """The chance of par for a team that picks at random among the moves that can still win."""
    every = Moves(game).every
    known: dict[int, tuple[int, float] | None] = {}

    def prospects(position: int) -> tuple[int, float] | None:
        """The fewest cards and the chance of needing no more, or None if the game is lost."""
        if position < FIRST_UNFINISHED:
            return 0, 1.0
        if position not in known:
            ways = [
                (way[0] + bool(action.card), way[1])
                for action, after in every(position)
                if (way := prospects(after))
            ]
            if ways:
                fewest = min(ways)[0]
                chance = math.fsum(odds for cards, odds in ways if cards == fewest) / len(ways)
            known[position] = (fewest, chance) if ways else None
        return known[position]

    from_start = prospects(pack(game, game.start()))
    return from_start[1] if from_start else 0.0


def _climbs(game: Together, best: Verdict) -> bool:
    state = game.start()
    for action in best.actions:
        _, _, state, events = game.apply(state, action)
        if any(event.kind is Kind.CLIMB for event in events):
            return True
    return False


def _good_openings(game: Together) -> int:
    openings = (game.apply(game.start(), Action(Verb.PLAY, card)).state for card in CARDS)
    return sum(1 for state in openings if solve(game, state).winnable)
