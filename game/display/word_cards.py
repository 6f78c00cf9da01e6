"""The cards of a page that runs no script: the words that the latest moves landed on."""

from collections.abc import Sequence
from typing import NamedTuple

from game.boards.wording import square_words
from game.display.landing_words import worded_landings
from game.display.narration import Move
from game.engine.board import Board
from game.engine.events import Kind
from game.painting.geometry import geometry_of


class _Card(NamedTuple):
    seat: int
    squares: list[tuple[int, str]]


class Cards(NamedTuple):
    cards: list[_Card]
    are_low: bool  # they keep to the half of the board that the first one's token is not in


def recent_cards(board: Board, moves: Sequence[Move]) -> Cards:
    """One for each token whose last journey met words."""
    journeys = {move.events[0].seat: move for move in moves if move.events[0].kind is Kind.HOP}
    cards = [
        _Card(seat, [(square, square_words(board, square)) for square in squares])
        for seat, move in sorted(journeys.items())
        if (squares := [move.events[place].end for place in worded_landings(board, move.events)])
    ]
    shape = geometry_of(board)
    return Cards(cards, bool(cards) and shape.centre(cards[0].squares[-1][0])[1] < shape.height / 2)
