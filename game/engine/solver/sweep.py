"""Breadth-first search with NumPy, one card at a time: slow to start, but quick to be thorough."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.engine.solver.batch_moves import BatchMoves, Ints, slots_of
from game.engine.solver.bounds import Bounds
from game.engine.solver.budget import Budget
from game.engine.solver.packed_moves import Moves
from game.engine.solver.positions import ABILITY_BITS, FIRST_UNFINISHED, QUEUE_SHIFT
from game.engine.together import Together
from game.engine.together.actions import Action

_CHUNK = 8192  # positions at a time: their arrays stay in the processor's cache
_SCRAMBLER = 0x9E3779B97F4A7C15 - (1 << 64)  # the golden ratio, as a signed 64-bit number
_TIE_BITS = 24


class Swept(NamedTuple):
    line: list[Action] | None
    thorough: bool  # nothing was left out: the line is a shortest one, and None means none


class Sweep:
    def __init__(self, game: Together, moves: Moves, budget: Budget) -> None:
        self._moves = moves
        self._batch = BatchMoves(moves)
        self._bounds = Bounds(game)
        self._budget = budget

    def run(self, position: int, most_cards: int, width: int) -> Swept:
        """Look for a line of at most `most_cards`, following the `width` likeliest positions."""
        layers: list[Ints] = []
        thorough = True
        reached = np.array([position])
        for cards_left in range(most_cards, -1, -1):
            if not len(reached):
                break
            if reached[0] < FIRST_UNFINISHED:
                return Swept(self._trace(layers, int(reached[0])), thorough)
            layer = self._hopeful(reached, cards_left, layers)
            if len(layer) > width:
                layer, thorough = self._likeliest(layer, cards_left, width), False
            layers.append(layer)
            reached = self._expand(layer)
        return Swept(None, thorough)

    def _hopeful(self, reached: Ints, cards: int, layers: list[Ints]) -> Ints:
        """Those that `cards` more cards might win from, unless fewer cards reached them too."""
        kept = np.concatenate(
            [chunk[self._bounds.slack(chunk, cards) >= 0] for chunk in _chunks(reached)]
        )
        if layers:
            places = np.searchsorted(layers[-1], kept)
            kept = kept[layers[-1].take(places, mode="clip") != kept]
        return kept

    def _likeliest(self, layer: Ints, cards: int, width: int) -> Ints:
        # Breaking ties by a hash keeps a fair sample, and the same one on every machine.
        ties = layer * _SCRAMBLER >> 64 - _TIE_BITS
        ranks = (self._bounds.slack(layer, cards) << _TIE_BITS) + ties
        return layer.compress(ranks >= np.partition(ranks, -width)[-width])

    def _expand(self, layer: Ints) -> Ints:
        parts = [layer[:0]]
        for chunk in _chunks(layer):
            self._budget.spend(len(chunk))
            parts.append(self._one_card_on(chunk))
        reached = np.concatenate(parts)
        reached.sort()
        first = np.ones(len(reached), dtype=bool)
        first[1:] = reached[1:] != reached[:-1]
        return reached[first]

    def _one_card_on(self, positions: Ints) -> Ints:
        ready = np.concatenate([positions, self._batch.without_a_card(positions)])
        return self._batch.with_a_card(ready)

    def _trace(self, layers: list[Ints], won: int) -> list[Action]:
        """Keeping each position's parent would double the memory, so they are found again."""
        line: list[Action] = []
        goal = won
        for layer in reversed(layers):
            goal, actions = next(
                (parent, actions)
                for parent in _possible_parents(layer, goal)
                for actions, after in self._turns(parent)
                if after == goal
            )
            line[:0] = actions
        return line

    def _turns(self, position: int) -> Iterator[tuple[list[Action], int]]:
        """Each way to play one card, with any bank or skip that comes before it."""
        for action, after in self._moves.every(position):
            if action.card:
                yield [action], after
            else:
                yield from (([action, *rest], end) for rest, end in self._turns(after))


def _possible_parents(layer: Ints, child: int) -> Iterator[int]:
    """A quick sieve for the positions that differ from `child` by one pawn's advance."""
    lefts = slots_of(np.array([child >> QUEUE_SHIFT]))[:, 0] >> ABILITY_BITS
    for chunk in _chunks(layer):
        pawns = slots_of(chunk >> QUEUE_SHIFT) >> ABILITY_BITS
        moved = pawns.sum(axis=0) - lefts.sum()
        # Moving one pawn from `left + moved` to `left` changes the sum of second powers so.
        change = (pawns * pawns).sum(axis=0) - (lefts * lefts).sum()
        fits = (change == moved * (2 * lefts[:, None] + moved)).any(axis=0) & (moved > 0)
        yield from map(int, chunk[fits])


def _chunks(positions: Ints) -> Iterator[Ints]:
    return (positions[start : start + _CHUNK] for start in range(0, len(positions), _CHUNK))
