"""How a team fares when it looks only one card ahead."""

from functools import cache

from game.engine.actions import Action, Verb
from game.engine.together import State, Together


def careless_odds(game: Together) -> float:
    """The chance of winning by any plain card that does not lose at once, each as likely."""

    @cache
    def odds(state: State) -> float:
        if game.outcome(state):
            return 1.0
        after = [game.apply(state, Action(Verb.PLAY, card)).state for card in state.face_up]
        safe = [state._replace(cards=0, just_moved=None) for state in after if not state.lost]
        return sum(map(odds, safe)) / len(safe) if safe else 0.0

    return odds(game.start())
