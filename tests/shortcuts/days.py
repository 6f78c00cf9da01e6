"""Making a day takes a quarter of a second, and most tests make the same few."""

from itertools import islice

from tests.shortcuts import remembered


def remembering_puzzles(make_puzzle):
    return lambda seed, day: remembered(f"puzzle {seed} {day}", lambda: make_puzzle(seed, day))


def remembering_picks(pick_seed):
    def recall(board, seeds):
        """It uses up as many seeds as the picker did, so the next day is the same either way."""
        drawn = [next(seeds)]

        def drawing():
            yield drawn[0]
            for seed in seeds:
                drawn.append(seed)
                yield seed

        best, used = remembered(
            f"pick {board!r} {drawn[0]}", lambda: (pick_seed(board, drawing()), len(drawn))
        )
        drawn += islice(seeds, used - len(drawn))
        return best

    return recall
