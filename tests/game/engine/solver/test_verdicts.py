from dataclasses import replace

import pytest

from game.engine.board import Board
from game.engine.formats.board_json import board_from_dict
from game.engine.solver import LastChance, Verdict, hint, last_winnable, solve
from game.engine.solver.careless import careless_odds
from game.engine.together import Together
from game.engine.together.actions import Verb, parse_action
from game.engine.together.roles import Role
from tests.cases import fixture_board, read_cases
from tests.game.engine.together.playing import assert_wins, play

MEADOW = Together(fixture_board("meadow.json"), (None, None))
THICKET = Together(fixture_board("thicket.json"), (None, None))
TEMPLE = Together(
    fixture_board("temple.json"), (Role.PUSHER, Role.SPRINTER, Role.ANCHOR, Role.INSURER)
)


def walled(*bad):
    return Board(squares=100, miss_turn=bad)


@pytest.mark.parametrize("case", read_cases("solver"))
def test_the_cases(case):
    layout = case["board"]
    board = fixture_board(layout) if isinstance(layout, str) else board_from_dict(layout)
    game = Together(board, tuple(role and Role(role) for role in case["roles"]))
    best = solve(game, fewest=True)
    assert (best.winnable, best.cards) == (case["winnable"], case["cards"])
    assert solve(game).winnable is case["winnable"]
    if best.winnable:
        assert_wins(game, game.start(), best)


def test_the_fewest_cards_for_four_roles_on_a_hundred_squares():
    best = solve(TEMPLE, fewest=True)
    assert_wins(TEMPLE, TEMPLE.start(), best)
    assert best.cards <= solve(replace(TEMPLE, roles=(None,) * 4), fewest=True).cards


def test_a_wall_near_the_end_is_proved_to_stop_the_team():
    assert solve(Together(walled(*range(90, 96)), (None,) * 4)) == Verdict(False)


def test_an_ability_is_kept_for_a_wall_near_the_end():
    game = Together(walled(9, 20, 31, *range(90, 96)), (Role.INSURER, None))
    assert_wins(game, game.start(), solve(game))


def test_the_longest_game_is_within_the_recursion_limit():
    game = Together(Board(squares=144, columns=12), (None,) * 4, leash=4)
    assert_wins(game, game.start(), solve(game))


def test_a_finished_game_needs_no_search():
    won = play(MEADOW, *map(str, solve(MEADOW).actions))
    for ask in (solve, hint):
        assert ask(MEADOW, won, budget=0) == Verdict(True, (), 0)
        assert ask(MEADOW, play(MEADOW, "6"), budget=0) == Verdict(False)


@pytest.mark.parametrize("limit", [{"budget": 0}, {"budget": 20}, {"give_up": lambda: True}])
def test_a_search_that_is_stopped_does_not_guess(limit):
    assert solve(TEMPLE, **limit) == Verdict(None)
    assert hint(TEMPLE, TEMPLE.start(), **limit) == Verdict(None)
    assert last_winnable(TEMPLE, [parse_action("6")], **limit) == LastChance(False)


def test_a_line_that_is_not_proved_shortest_is_not_given_as_the_fewest():
    assert solve(TEMPLE, budget=5_000).winnable
    assert solve(TEMPLE, fewest=True, budget=5_000) == Verdict(None)


def test_give_up_is_still_asked_deep_into_a_search():
    answers = iter([False] * 50)
    assert solve(TEMPLE, fewest=True, give_up=lambda: next(answers, True)) == Verdict(None)


@pytest.mark.parametrize(
    "game", [MEADOW, TEMPLE, replace(THICKET, roles=(Role.INSURER, Role.BANKER))]
)
def test_following_hints_wins(game):
    state = game.start()
    while not game.outcome(state):
        state = game.apply(state, hint(game, state).actions[0]).state
    assert game.outcome(state).won


def test_a_hint_uses_no_ability_when_plain_cards_can_win():
    assert {action.verb for action in hint(TEMPLE, TEMPLE.start()).actions} == {Verb.PLAY}


def test_a_hint_is_given_though_a_line_with_no_ability_is_not_ruled_out_in_time():
    game = Together(walled(*range(90, 95)), (Role.INSURER, None), leash=12)
    needed = next(size for size in range(50, 5_000, 50) if solve(game, budget=size).winnable)
    assert_wins(game, game.start(), hint(game, game.start(), budget=needed))


def test_a_board_that_could_never_be_won_has_no_last_chance():
    assert last_winnable(THICKET, [parse_action("6")]) == LastChance(True, None)


def test_a_first_card_that_loses_goes_back_to_the_start():
    assert last_winnable(MEADOW, [parse_action("6")]) == LastChance(True, 0)


def test_two_careless_pawns_win_meadow_21_times_in_100():
    assert careless_odds(MEADOW) == pytest.approx(0.21, abs=0.005)


def test_careless_play_uses_no_ability():
    assert careless_odds(replace(THICKET, roles=(Role.INSURER, None))) == 0
