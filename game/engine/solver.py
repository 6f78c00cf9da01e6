"""Whether a team can win Together, and how."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.actions import Action
from game.engine.together import State, Together

DEFAULT_BUDGET = 2_000_000
GiveUp = Callable[[], bool]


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
    root = state or game.start()
    queue: deque[tuple[State, tuple[Action, ...]]] = deque([(root, ())])
    seen = set()
    while queue:
        here, line = queue.popleft()
        if (outcome := game.outcome(here)) and outcome.won:
            return Verdict(True, line, here.cards - root.cards)
        if (key := here._replace(cards=0)) in seen:
            continue
        seen.add(key)
        if len(seen) > budget or (give_up and give_up()):
            return Verdict(None)
        for action in reversed(game.legal_actions(here)):
            add = queue.append if fewest and action.card else queue.appendleft
            add((game.apply(here, action).state, (*line, action)))
    return Verdict(False)


def hint(
    game: Together, state: State, *, budget: int = DEFAULT_BUDGET, give_up: GiveUp | None = None
) -> Verdict:
    return solve(game, state, budget=budget, give_up=give_up)


def last_winnable(
    game: Together,
    actions: Sequence[Action],
    *,
    budget: int = DEFAULT_BUDGET,
    give_up: GiveUp | None = None,
) -> LastChance:
    states = [game.start()]
    for action in actions:
        states.append(game.apply(states[-1], action).state)
    for count in reversed(range(len(states))):
        winnable = solve(game, states[count], budget=budget, give_up=give_up).winnable
        if winnable is not False:
            return LastChance(True, count) if winnable else LastChance(False)
    return LastChance(True)
