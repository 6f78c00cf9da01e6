"""Whether a team can win Together, and how. The answer is proved, or it is "don't know".

Each function takes a `budget`, the most positions that it may examine, and `give_up`, which it
asks every few milliseconds so that a caller can stop it by a clock.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.solver.budget import Budget, GiveUp, OutOfBudgetError
from game.engine.solver.positions import pack
from game.engine.solver.search import Search, cards_played
from game.engine.together import State, Together
from game.engine.together.actions import Action, Verb

DEFAULT_BUDGET = 40_000_000  # a position takes 8 bytes for as long as its sweep lasts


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
    search = Search(game, Budget(budget, give_up))
    find = search.shortest_line if fewest else search.any_line
    try:
        return _verdict(search, state, find(pack(game, state)))
    except OutOfBudgetError:
        return Verdict(None)


def hint(
    game: Together, state: State, *, budget: int = DEFAULT_BUDGET, give_up: GiveUp | None = None
) -> Verdict:
    """A way to win with no ability, or else one that begins with a plain card, or else any."""
    if game.outcome(state):
        return solve(game, state)
    search = Search(game, Budget(budget, give_up))
    try:
        verdict = _verdict(search, state, search.any_line(pack(game, state)))
        if verdict.winnable and verdict.actions[0].verb is not Verb.PLAY:
            verdict = _plain_card_first(search, game, state) or verdict
    except OutOfBudgetError:
        return Verdict(None)
    if any(action.verb is not Verb.PLAY for action in verdict.actions):
        # The advice is sound already, so running out of budget now costs only the preference.
        with suppress(OutOfBudgetError):
            if line := search.any_line(pack(game, state, abilities=False)):
                return _verdict(search, state, line)
    return verdict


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
    search = Search(game, Budget(budget, give_up))
    # Every state before a winnable one is winnable. The slip is usually near the end, so this
    # steps back in growing strides, and halves the gap once it has overshot.
    winnable, hopeless, stride = -1, len(states), 1
    try:
        while hopeless - winnable > 1:
            count = max(hopeless - stride, (winnable + hopeless) // 2)
            if states[count].lost or search.any_line(pack(game, states[count])) is None:
                hopeless, stride = count, stride * 2
            else:
                winnable = count
    except OutOfBudgetError:
        return LastChance(False)
    return LastChance(True, winnable if winnable >= 0 else None)


def _plain_card_first(search: Search, game: Together, state: State) -> Verdict | None:
    for card in reversed(state.face_up):
        step = game.apply(state, Action(Verb.PLAY, card))
        if not step.state.lost and (line := search.any_line(pack(game, step.state))) is not None:
            actions = (step.action, *search.moves.written(step.state, line))
            return Verdict(True, actions, 1 + cards_played(line))
    return None


def _verdict(search: Search, state: State, line: list[Action] | None) -> Verdict:
    if line is None:
        return Verdict(False)
    return Verdict(True, search.moves.written(state, line), cards_played(line))
