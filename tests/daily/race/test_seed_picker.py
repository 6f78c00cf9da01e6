from statistics import fmean

import pytest
from hypothesis import given, strategies as st

from daily.race.seed_picker import judge, pick_seed, run_of
from game.boards import builtin_layout
from game.engine.events import Kind
from game.engine.race import Race
from tests.strategies import boards

JUNGLE = builtin_layout("jungle")


def outcome(seed, computers):
    race = Race(JUNGLE, computers + 1)
    return race.outcome(list(race.play_seed(seed, race.start()))[-1].state)


@pytest.fixture(scope="module")
def days():
    """Each day's first candidate, and the one picked."""
    seeds = [[f"{day}/{number}" for number in range(300)] for day in range(60)]
    return [(judge(JUNGLE, each[0]), pick_seed(JUNGLE, each)) for each in seeds]


def test_picking_never_changes_a_place_nor_a_score_by_more_than_a_point(days):
    assert sum(first.seed != picked.seed for first, picked in days) > len(days) / 2
    for first, picked in days:
        for computers in (1, 2, 3):
            honest, played = outcome(first.seed, computers), outcome(picked.seed, computers)
            assert played.places[0] == honest.places[0]
            assert abs(played.score.total - honest.score.total) <= 1


def test_lucky_short_days_survive(days):
    before, after = (fmean(day[which].bonus for day in days) for which in (0, 1))
    assert after == pytest.approx(before, rel=0.2)


def test_picked_races_are_better(days):
    def change(quality):
        return fmean(getattr(b.qualities, quality) - getattr(a.qualities, quality) for a, b in days)

    assert change("lead_changes") > 1
    assert change("gap") < -5
    assert change("turns") < 0


@given(boards(largest=50), st.text(max_size=5))
def test_the_fast_run_agrees_with_the_real_race(board, seed):
    race = Race(board, 2)
    steps = list(race.play_seed(seed, race.start()))
    [winner] = steps[-1].state.home
    run = run_of(board, seed, winner)
    met = [event.kind for step in steps for event in step.events if event.seat == winner]
    assert run.turns == steps[-1].state.turns[winner]
    assert (len(run.ladders), len(run.snakes)) == (met.count(Kind.CLIMB), met.count(Kind.SLIDE))
