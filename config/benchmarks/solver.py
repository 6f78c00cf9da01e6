"""How quickly the solver gives a hint, and proves the fewest cards."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from config.benchmarks.builtin import builtin_boards
from config.benchmarks.figures import percentile, timed
from game.engine.board import Board
from game.engine.solver import hint, solve
from game.engine.together import State, Together
from game.engine.together.actions import Verb
from game.engine.together.roles import Role

_GAMES_FOR_EACH_TEAM = 3
_SHARE_OF_HINTS_TAKEN = 0.85
_SHARE_OF_OWN_MOVES_KEPT_PLAIN = 0.7
_SLOW_TEAM = (Role.CARTOGRAPHER, Role.SPRINTER, Role.BANKER, Role.DUPLICATOR)


def run(fewest_on: Sequence[Board] = ()) -> list[tuple[str, str]]:
    """The fewest cards are timed on the Temple and on each board in `fewest_on`."""
    temple = builtin_boards()["temple"]
    figures = list(_hint_figures(temple))
    for board in (temple, *fewest_on):
        for team, roles in (("four plain pawns", (None,) * 4), ("four roles", _SLOW_TEAM)):
            verdict, seconds = timed(solve, Together(board, roles), fewest=True)
            measure = f"Fewest cards on {board.name}, {team}"
            figures.append((measure, f"{seconds:.2f} s ({verdict.cards} cards)"))
    return figures


def _hint_figures(board: Board) -> Iterator[tuple[str, str]]:
    rng = Random(0)
    hints = [
        answer
        for team in combinations(Role, 4)
        for _ in range(_GAMES_FOR_EACH_TEAM)
        for answer in _hints_of_a_game(Together(board, tuple(rng.sample(team, 4))), rng)
    ]
    hopeless = sum(1 for winnable, _ in hints if not winnable)
    measure = f"Hint on {board.name}, four roles"
    yield f"{measure}: positions", f"{len(hints):,} ({hopeless:,} of them unwinnable)"
    for name, percent in (("median", 50), ("p99", 99), ("worst", 100)):
        seconds = percentile([seconds for _, seconds in hints], percent)
        yield f"{measure}: {name}", f"{seconds * 1000:.1f} ms"


def _hints_of_a_game(game: Together, rng: Random) -> Iterator[tuple[bool | None, float]]:
    """A team that asks at every turn, and sometimes goes its own way."""
    state = game.start()
    while not game.outcome(state):
        advice, seconds = timed(hint, game, state)
        yield advice.winnable, seconds
        if advice.winnable and rng.random() < _SHARE_OF_HINTS_TAKEN:
            state = game.apply(state, advice.actions[0]).state
        else:
            state = _after_own_move(game, state, rng)


def _after_own_move(game: Together, state: State, rng: Random) -> State:
    steps = [game.apply(state, action) for action in game.legal_actions(state)]
    steps = [step for step in steps if not step.state.lost] or steps
    if rng.random() < _SHARE_OF_OWN_MOVES_KEPT_PLAIN:
        steps = [step for step in steps if step.action.verb is Verb.PLAY] or steps
    return rng.choice(steps).state
