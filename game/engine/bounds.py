"""A floor under the cards that a position still needs, which lets the search prove the fewest.

It compares the pips that the team must still play, with every ladder that the leash could allow,
against the most that so many cards can be worth.
"""

from functools import cache

from game.engine.positions import (
    ABILITY,
    ABILITY_BITS,
    ALL_CARDS,
    BANK_OFFER,
    BANKER,
    CARTOGRAPHER,
    DUPLICATOR,
    QUEUE_SHIFT,
    cards_in,
    pawns_in,
)
from game.engine.together import CARDS, Together

_BANK, _REUSE, _DOUBLE = (1 << ability for ability in (BANKER, CARTOGRAPHER, DUPLICATOR))
_BOOSTS = _BANK | _REUSE | _DOUBLE


class Bounds:
    def __init__(self, game: Together) -> None:
        home, leash = game.board.squares, game.leash
        ladders = {home - foot: top - foot for foot, top in game.board.ladders}
        # Both lists go by distance from home. Every pawn can climb a ladder shorter than the
        # leash. A longer one holds only once all the others have passed its foot, so it is for
        # the hindmost pawn alone, and at twice the leash it is for nobody.
        self._own_pips = [0]
        self._hindmost_gain = [0]
        for left in range(1, home + 1):
            foot = left - 1
            rise = ladders.get(foot, 0)
            gain = self._hindmost_gain[foot]
            pips = self._own_pips[foot]
            if rise < leash:
                pips = min(pips, self._own_pips[foot - rise])
            elif rise < 2 * leash:
                gain = max(gain, rise + self._hindmost_gain[foot - rise + leash])
            self._own_pips.append(pips + 1)
            self._hindmost_gain.append(gain)
        self._needs: dict[int, tuple[int, int]] = {}

    def slack(self, position: int, cards: int) -> int:
        """The pips to spare at best. Below zero, `cards` cards cannot win from `position`."""
        queue = position >> QUEUE_SHIFT
        pips, boosts = self._needs.get(queue) or self._measure(queue)
        if position & BANK_OFFER:
            boosts |= _BANK
        return _most_pips(cards, position & ALL_CARDS, boosts) - pips

    def _measure(self, queue: int) -> tuple[int, int]:
        pips = boosts = hindmost = 0
        for pawn in pawns_in(queue):
            left = pawn >> ABILITY_BITS
            pips += self._own_pips[left]
            boosts |= 1 << (pawn & ABILITY)
            hindmost = max(hindmost, left)
        self._needs[queue] = needs = pips - self._hindmost_gain[hindmost], boosts & _BOOSTS
        return needs


@cache
def _most_pips(cards: int, face_up: int, boosts: int) -> int:
    """The furthest that `cards` cards can move the pawns, all told."""
    if not cards:
        return 0
    if boosts & _DOUBLE:
        return _most_pips(cards, face_up, boosts ^ _DOUBLE) + max(CARDS)
    if boosts & _REUSE:
        return _most_pips(cards - 1, face_up, boosts ^ _REUSE) + max(CARDS)
    if boosts & _BANK:
        # Banking after the next full round is no better than banking a round sooner.
        return max(
            _most_pips(before, face_up, 0) + _most_pips(cards - before, ALL_CARDS, 0)
            for before in range(min(cards, 2 * len(CARDS)) + 1)
        )
    first = cards_in(face_up)[:cards]
    rounds, rest = divmod(cards - len(first), len(CARDS))
    return sum(first) + rounds * sum(CARDS) + sum(cards_in(ALL_CARDS)[:rest])
