"""The cooperative game: its rules, its actions and its roles."""

from game.engine.together.rules import (
    CARDS,
    DEFAULT_LEASH,
    LEASHES,
    PAWN_COUNTS,
    Outcome,
    Reason,
    State,
    Step,
    Together,
)

__all__ = [
    "CARDS",
    "DEFAULT_LEASH",
    "LEASHES",
    "PAWN_COUNTS",
    "Outcome",
    "Reason",
    "State",
    "Step",
    "Together",
]
