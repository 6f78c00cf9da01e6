"""Whether a team can win Together, and how. The answer is proved, or it is "don't know".

Each function takes a `budget`, the most positions that it may examine, and `give_up`, which it
asks about once a millisecond so that a caller can stop it by a clock.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.actions import Action, Verb
from game.engine.positions import pack
from game.engine.search import GiveUp, OutOfBudgetError, Search, cards_played
from game.engine.together import State, Together

DEFAULT_BUDGET = 4_000_000

# A hint looks this far for a line with no ability in it before it settles for one with.
_PLAIN_LINE_BUDGET = 50_000


class Verdict(NamedTuple):
    winnable: bool | None  # None: the search stopped before it knew
    actions: tuple[Action, ...] = ()  # a winning line
    cards: int | None = None  # played in that line


class LastChance(NamedTuple):
    known: bool  # False: the search stopped before it knew
    after: int | None = None  # how many actions in; None, if known, when it was never winnable


def solve(
    game: Together,
    state: State | None = None,
    *,
    fewest: bool = False,
    budget: int = DEFAULT_BUDGET,
    give_up: GiveUp | None = None,
) -> Verdict:
    """A way to win from `state`, or from the start; with `fewest`, in the fewest cards."""
    state = state or game.start()
    if state.lost:
        return Verdict(False)
    search = Search(game, budget, give_up)
    find = search.shortest_line if fewest else search.any_line
    try:
        return _verdict(search, state, find(pack(game, state)))
    except OutOfBudgetError:
        return Verdict(None)


def hint(
    game: Together, state: State, *, budget: int = DEFAULT_BUDGET, give_up: GiveUp | None = None
) -> Verdict:
    """A way to win that begins with an ability only if no plain card keeps the game winnable."""
    if game.outcome(state):
        return solve(game, state)
    search = Search(game, min(budget // 2, _PLAIN_LINE_BUDGET), give_up)
    with suppress(OutOfBudgetError):
        if (line := search.any_line(pack(game, state, abilities=False))) is not None:
            return _verdict(search, state, line)
    search.budget = budget
    try:
        # The search insures in hindsight, which could put `insure` ahead of its first card.
        # Playing that card by the rules of record lets such a chance lapse.
        for card in reversed(state.face_up):
            step = game.apply(state, Action(Verb.PLAY, card))
            if step.state.lost or (line := search.any_line(pack(game, step.state))) is None:
                continue
            actions = (step.action, *search.moves.written(step.state, line))
            return Verdict(True, actions, 1 + cards_played(line))
        return _verdict(search, state, search.any_line(pack(game, state)))
    except OutOfBudgetError:
        return Verdict(None)


def last_winnable(
    game: Together,
    actions: Sequence[Action],
    *,
    budget: int = DEFAULT_BUDGET,
    give_up: GiveUp | None = None,
) -> LastChance:
    """The most of these legal actions after which the team could still have won."""
    states = [game.start()]
    for action in actions:
        states.append(game.apply(states[-1], action).state)
    search = Search(game, budget, give_up)
    try:
        # Backwards, each search stops at the positions that the one before proved dead.
        for count, state in reversed(list(enumerate(states))):
            if not state.lost and search.any_line(pack(game, state)) is not None:
                return LastChance(True, count)
    except OutOfBudgetError:
        return LastChance(False)
    return LastChance(True)


def _verdict(search: Search, state: State, line: list[Action] | None) -> Verdict:
    if line is None:
        return Verdict(False)
    return Verdict(True, search.moves.written(state, line), cards_played(line))
