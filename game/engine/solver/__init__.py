"""Whether a team can win Together, and how. `verdicts` asks, and the rest search."""

from game.engine.solver.verdicts import (
    DEFAULT_BUDGET,
    LastChance,
    Verdict,
    hint,
    last_winnable,
    solve,
)

__all__ = ["DEFAULT_BUDGET", "LastChance", "Verdict", "hint", "last_winnable", "solve"]
