"""Exact figures for the race: a board's chain, its games' lengths, and one race's luck."""

from game.engine.odds.lengths import (
    NEGLIGIBLE,
    TURNS_IN_A_BLOCK,
    Hop,
    Odds,
    ShortestGame,
    landing_chances,
    odds_of,
    shortest_game,
    still_racing,
)

__all__ = [
    "NEGLIGIBLE",
    "TURNS_IN_A_BLOCK",
    "Hop",
    "Odds",
    "ShortestGame",
    "landing_chances",
    "odds_of",
    "shortest_game",
    "still_racing",
]
