"""Two players at one game, each from their own browser."""

import re

import pytest
from django.test import Client

from accounts.stats import race_stats, team_stats
from game.boards import builtin_layout
from game.engine.solver import solve
from game.models import Game
from game.play.access import own_game_or_none, own_games, own_seats
from game.play.together import state_of, team_of
from tests.accounts.conftest import sign_up
from tests.playing import find_seed, play_cards, roll, seat, send_move, start, text_of


@pytest.fixture
def grandma(db):
    client = Client()
    start(client, board="temple")
    return client


@pytest.fixture
def race(guest, grandma):
    """Grandma's seat, the second, wins."""
    seed = find_seed(builtin_layout("meadow"), 2, lambda steps: steps[-1].seat == 1)
    game = start(guest, "/people/", board="meadow", seed=seed)
    seat(grandma, game, 1)
    return game


@pytest.fixture
def team(guest, grandma):
    game = start(guest, "/together/", roles="chosen", role1="banker")
    seat(grandma, game, 1)
    return game


def race_on(game, *clients):
    while game.finished_at is None:
        assert roll(clients[game.state["to_roll"]], game).status_code == 200


def names_on(response):
    return re.findall(r'class="seat-name">(\w+)', response.text)


def test_you_is_the_viewers_seat(guest, grandma, race):
    own, hers = (client.get(race.get_absolute_url()) for client in (guest, grandma))
    assert (names_on(own), names_on(hers)) == (["You", "Bluebell"], ["Dot", "You"])
    assert ("Your turn" in text_of(own), "Dot’s turn" in text_of(hers)) == (True, True)
    assert 'data-prompt="Bluebell’s turn"' in roll(guest, race).text
    assert text_of(roll(grandma, race)).startswith("You: 0 + ")


def test_only_its_holder_rolls_for_a_seat(guest, grandma, race):
    assert (roll(grandma, race).status_code, race.version) == (403, 0)
    roll(guest, race)
    assert (roll(guest, race).status_code, race.version) == (403, 1)


def test_a_double_tap_after_the_turn_has_passed_on_is_answered_and_not_refused(guest, race):
    first, second = roll(guest, race, version=0), roll(guest, race, version=0)
    assert (second.status_code, second.content, race.version) == (200, first.content, 1)


def test_an_ability_belongs_to_its_seat_whoever_is_next(guest, grandma, team):
    assert send_move(grandma, team, action="1").status_code == 403
    play_cards(guest, team, 1)
    assert send_move(guest, team, action="2").status_code == 403
    assert send_move(grandma, team, action="bank").status_code == 403
    play_cards(guest, team, "bank")


def test_help_is_the_whole_teams(guest, grandma, team):
    send_move(grandma, team, help="hint")
    assert "Hint: play the" in text_of(guest.get(team.get_absolute_url()))


def test_each_has_the_race_from_their_own_seat(guest, grandma, race):
    roll(guest, race)
    assert "You are on square 0" in text_of(grandma.get("/")).split("Continue Meadow")[1][:25]
    race_on(race, guest, grandma)
    assert "You win!" in text_of(grandma.get(race.get_absolute_url()))
    assert "Bluebell wins!" in text_of(guest.get(race.get_absolute_url()))
    assert "Meadow 1st of 2" in text_of(grandma.get("/stats/history/?result=won"))
    assert "Meadow 2nd of 2" in text_of(guest.get("/stats/history/?result=lost"))
    for number, each in enumerate(race.seats.order_by("number")):
        stats = race_stats(each.player)
        assert (stats.overall.games, stats.overall.wins) == (1, number)
        assert stats.faces == [race.entries[number].count(face) for face in "123456"]
    assert str(race.pk) in grandma.get("/accounts/data.json").text


def test_a_teams_win_counts_once_for_each_player(guest, grandma):
    game = start(guest, "/together/", pawns=3)
    her = seat(grandma, game, 1)
    for action in solve(team_of(game)).actions:
        play_cards(grandma if state_of(game).to_move == 1 else guest, game, action)
    for player in (game.owner, her):
        assert [board[:3] for board in team_stats(player)] == [("Meadow", 1, 1)]


def test_somebody_with_later_seats_only_has_the_first_of_them_as_their_own(guest, grandma):
    game = start(guest, "/people/", sitter3="person")
    for number in (1, 2):
        seat(grandma, game, number)
    request = grandma.get("/").wsgi_request
    assert [each.number for each in own_seats(request).filter(game=game)] == [1]
    assert own_game_or_none(request, game.pk).viewer_seats == (1, 2)


def test_a_seat_follows_a_guest_into_an_account(guest, grandma, race):
    sign_up(grandma)
    race_on(race, guest, grandma)
    assert race.seats.get(won=True).player.user.username == "asha"


def test_a_seat_outlives_a_player_who_leaves_the_site(guest, grandma, race):
    race.seats.get(number=1).player.delete()
    assert guest.get(race.get_absolute_url()).status_code == 200
    assert grandma.get(race.get_absolute_url()).status_code == 404


def test_every_way_of_asking_gives_the_same_games(guest, grandma, outsider, race, team):
    sign_up(guest)
    for client, count in ((guest, 2), (grandma, 3), (outsider, 1), (Client(), 0)):
        request = client.get("/").wsgi_request
        one_by_one = {game for game in Game.objects.all() if own_game_or_none(request, game.pk)}
        assert len(one_by_one) == own_seats(request).count() == count
        assert set(own_games(request)) == {each.game for each in own_seats(request)} == one_by_one
