"""How long the daily puzzle takes to make, before painting, and whether each is what it claims."""

from dataclasses import replace
from datetime import date, timedelta

from config.benchmarks.figures import percentile, timed
from daily.puzzle.maker import BANDS, Design, make_puzzle
from game.engine.solver import solve
from game.engine.solver.careless import careless_odds
from game.engine.together import Together

_FIRST_DATE = date(2027, 1, 4)  # a Monday
_DATES = 60
_SATURDAY = 5


def run() -> list[tuple[str, str]]:
    times, sound = [], 0
    for days in range(_DATES):
        day = _FIRST_DATE + timedelta(days)
        design, seconds = timed(make_puzzle, day.isoformat(), days)
        times.append(seconds)
        sound += _meets_the_conditions(design, day.weekday())
    measure = f"Making a puzzle, {_DATES} dates"
    return [
        (f"{measure}: median", f"{percentile(times, 50):.2f} s"),
        (f"{measure}: worst", f"{max(times):.2f} s"),
        (f"{measure}: meet every condition", f"{sound} of {_DATES}"),
    ]


def _meets_the_conditions(design: Design, weekday: int) -> bool:
    game = Together(design.board, design.roles, design.leash)
    plain = replace(game, roles=(None, None))
    return (
        24 <= design.board.squares <= 36
        and solve(game, fewest=True).cards == design.par
        and not BANDS[weekday].excess(careless_odds(game))
        and solve(plain).winnable is (weekday < _SATURDAY)
    )
