import re

from game import boards
from game.engine.odds import odds_of
from tests.cases import fixture_board
from tests.game.studio.helpers import stored
from tests.playing import find_seed, finish, start, text_of


def test_a_finished_race_tells_its_luck(guest):
    boards.create_board("chutes", board := fixture_board("milton-bradley.json"))
    rolls = find_seed(board, 2, lambda steps: steps[-1].state.home == (0,) and len(steps) < 30)
    game = start(guest, board="chutes", computers=1, seed=rolls)
    assert "swung" not in text_of(guest.get(game.get_absolute_url()))
    words = text_of(guest.get(finish(guest, game).get_absolute_url()))
    assert "Your chance of first place" in words
    assert "You began on 51%" in words
    assert f"faster than {odds_of(board).longer_than[game.turns]:.0%} of games" in words
    assert re.search(r"swung it most: on turn \d+, \w+ rolled a \d .* went from \d+% to", words)


def test_a_race_lost_before_getting_home_claims_no_speed(guest):
    seed = find_seed(stored("garden").current.layout, 2, lambda steps: steps[-1].seat == 1)
    game = finish(guest, start(guest, board="garden", computers=1, seed=seed))
    words = text_of(guest.get(game.get_absolute_url()))
    assert f"still on the way after {game.turns} turns" in words
    assert "faster than" not in words
