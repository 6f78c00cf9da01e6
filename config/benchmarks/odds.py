"""How quickly the exact odds of a board, and the luck of a race, are worked out."""

from statistics import median

from config.benchmarks.builtin import builtin_boards
from config.benchmarks.figures import timed
from game.engine.board import Board
from game.engine.odds import odds_of
from game.engine.odds.chain import chain_of
from game.engine.odds.luck import first_place_chances
from game.engine.race import Race

_REPEATS = 50


def run() -> list[tuple[str, str]]:
    """Medians, each run from the bare layout with nothing remembered."""
    boards = builtin_boards()
    figures = []
    for board in boards.values():
        seconds = median(timed(_race_figures, board)[1] for _ in range(_REPEATS))
        measure = f"Race figures of {board.name}, {board.squares} squares"
        figures.append((measure, f"{seconds * 1000:.1f} ms"))
    race = Race(boards["temple"], 4)
    seconds = median(_luck_seconds(race, str(seed)) for seed in range(_REPEATS))
    figures.append((f"Luck of a four-seat race on {race.board.name}", f"{seconds * 1000:.1f} ms"))
    return figures


def _race_figures(board: Board) -> tuple[object, ...]:
    chain_of.cache_clear()
    odds_of.cache_clear()
    odds = odds_of(board)
    return odds.mean, odds.median, odds.mode, odds.shortest, odds.first_seat_wins()


def _luck_seconds(race: Race, seed: str) -> float:
    steps = list(race.play_seed(seed, race.start()))
    chain_of.cache_clear()
    return timed(first_place_chances, race, steps, 0)[1]
