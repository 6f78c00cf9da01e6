from game.models.advice import Advice
from game.models.boards import DAILY_BOARD_SLUG, Board, BoardQuerySet, BoardRevision, Painting
from game.models.games import Game, Seat, SeatQuerySet, SeatResult
from game.models.players import Player

__all__ = [
    "DAILY_BOARD_SLUG",
    "Advice",
    "Board",
    "BoardQuerySet",
    "BoardRevision",
    "Game",
    "Painting",
    "Player",
    "Seat",
    "SeatQuerySet",
    "SeatResult",
]
