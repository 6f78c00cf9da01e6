import pytest
from hypothesis import given, settings, strategies as st

from game.engine.board import FACES
from game.engine.odds import odds_of
from game.engine.odds.luck import biggest_swing, first_place_chances
from game.engine.race import Race
from tests.cases import fixture_board
from tests.strategies import boards


def played(race, seed):
    return list(race.play_seed(str(seed), race.start()))


@settings(max_examples=25)
@given(boards(largest=40), st.integers(2, 4), st.integers(0, 99))
def test_chances_begin_at_the_seats_odds_add_up_to_one_and_end_with_the_winner(board, seats, seed):
    race = Race(board, seats)
    steps = played(race, seed)
    histories = [first_place_chances(race, steps, seat) for seat in range(seats)]
    moments = list(zip(*histories, strict=True))
    assert moments[0] == pytest.approx(odds_of(board).seat_wins(seats), abs=1e-10)
    assert [sum(moment) for moment in moments] == pytest.approx([1] * len(moments), abs=1e-10)
    assert moments[-1].index(1) == steps[-1].state.home[0]


@pytest.mark.parametrize("finish", ["bounce", "stay", "pass"])
def test_each_chance_is_the_mean_of_the_six_that_can_follow(finish):
    """This pins every value down, through extra and missed turns too."""
    board = fixture_board("meadow.json", finish=finish, miss_turn=[5, 12, 25], extra_turn=[6, 11])
    race = Race(board, 3)
    steps = played(race, 4)
    assert {"extra", "miss", "pass"} <= {event.kind for step in steps for event in step.events}
    states = [race.start(), *(step.state for step in steps)]
    for count, chance in enumerate(first_place_chances(race, steps, 0)[:-1]):
        futures = [[race.apply(states[count], roll)] for roll in FACES]
        following = [first_place_chances(race, future, 0)[-1] for future in futures]
        assert sum(following) / 6 == pytest.approx(chance, abs=1e-10)


def test_the_biggest_swing_may_go_either_way():
    assert biggest_swing([0.5, 0.7, 0.2, 0.1, 0]) == (1, 0.7, 0.2)
