"""How a team fares when it looks only one card ahead."""

from game.engine.solver.packed_moves import Moves
from game.engine.solver.positions import FIRST_UNFINISHED, pack
from game.engine.together import Together


def careless_odds(game: Together) -> float:
    """The chance of winning by any plain card that does not lose at once, each as likely."""
    plain = Moves(game).plain
    known: dict[int, float] = {}

    def odds(position: int) -> float:
        if position < FIRST_UNFINISHED:
            return 1.0
        if position not in known:
            moves = plain(position)
            # Added one by one, since `sum` rounds differently from Python 3.12 on.
            total = 0.0
            for _, after in moves:
                total += odds(after)
            known[position] = total / len(moves) if moves else 0.0
        return known[position]

    return odds(pack(game, game.start(), abilities=False))
