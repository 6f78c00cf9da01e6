"""Playing Together by the rules of record, and a brute force that knows nothing else."""

from functools import cache

from game.engine.together.actions import Verb, parse_action


def play(game, *texts):
    state = game.start()
    for text in texts:
        state = game.apply(state, parse_action(text)).state
    return state


def assert_wins(game, state, verdict):
    assert verdict.winnable
    before = state.cards
    for action in verdict.actions:
        state = game.apply(state, parse_action(str(action))).state
    assert game.outcome(state).won
    assert state.cards - before == verdict.cards


def brute_force(game, verbs=frozenset(Verb)):
    """A function from a state to the fewest cards that win from it, or None."""

    @cache
    def fewest(state):
        if outcome := game.outcome(state):
            return 0 if outcome.won else None
        actions = [action for action in game.legal_actions(state) if action.verb in verbs]
        after = [game.apply(state, action).state for action in actions]
        counts = [(each.cards, fewest(each._replace(cards=0))) for each in after]
        return min((now + later for now, later in counts if later is not None), default=None)

    return lambda state: fewest(state._replace(cards=0))
