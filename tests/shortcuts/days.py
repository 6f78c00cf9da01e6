"""Making a day takes a quarter of a second, and most tests make the same few."""

from itertools import chain, count, islice

from tests.shortcuts import remembered


def remembering_puzzles(make_puzzle):
    return lambda seed, day: remembered(f"puzzle {seed} {day}", lambda: make_puzzle(seed, day))


def remembering_picks(pick_seed):
    def recall(board, seeds):
        """It uses up as many seeds as the picker did, so the next day is the same either way."""
        first, tally = next(seeds), count()

        def pick():
            counted = (seed for _, seed in zip(tally, seeds, strict=False))
            return pick_seed(board, chain([first], counted))

        best, used = remembered(f"pick {board!r} {first}", lambda: (pick(), next(tally)))
        if next(tally) == 0:
            list(islice(seeds, used))
        return best

    return recall
