import copy
import uuid
from collections import Counter

import pytest
from django.core.management import call_command

from accounts.stats import race_stats
from game.engine.events import Kind
from game.engine.formats.records import replay
from game.models import Board, Game, Player, Seat
from game.play.modes import play_of
from game.play.race import steps_of
from tests import releases
from tests.playing import finish, lose_together, seat, start, win_together
from tests.servers.conftest import ask


def by_seat(game, *fields):
    return list(game.seats.order_by("number").values_list(*fields, flat=len(fields) == 1))


def test_people_sit_in_their_devices_name_and_computers_in_nobodys(guest):
    race = start(guest, "/people/", sitter2="computer", sitter3="person")
    assert by_seat(race, "player") == [race.owner_id, None, race.owner_id]
    assert by_seat(start(guest, "/together/", pawns=4), "player") == [race.owner_id] * 4


@pytest.mark.parametrize("seed", "abc")
def test_every_seat_of_a_race_has_its_own_result(guest, seed):
    game = finish(guest, start(guest, "/people/", seed, board="meadow", sitter3="computer"))
    steps = steps_of(game)
    met = Counter((event.kind, event.seat) for step in steps for event in step.events)
    places = replay(guest.get(f"/games/{game.pk}/record.json").json())["places"]
    assert by_seat(game, *Seat.RESULT) == [
        (place == 1, place, turns, None, met[Kind.CLIMB, number], met[Kind.SLIDE, number])
        for number, (place, turns) in enumerate(zip(places, steps[-1].state.turns, strict=True))
    ]


def test_the_released_columns_repeat_the_first_seat_and_only_it_has_a_score(guest):
    game = finish(guest, start(guest, board="meadow", computers=2))
    assert by_seat(game, *Seat.RESULT)[0] == tuple(getattr(game, name) for name in Seat.RESULT)
    assert [score is None for score in by_seat(game, "score")] == [False, True, True]


def test_a_team_shares_its_result_once_it_is_final(guest):
    won, lost = win_together(guest, start(guest, "/together/")), start(guest, "/together/")
    lose_together(guest, lost)
    assert (by_seat(won, "won"), by_seat(lost, "won")) == ([True, True], [None, None])
    start(guest, "/together/")
    assert by_seat(lost, "won") == [False, False]


@pytest.mark.parametrize("store", [Game.objects.bulk_create, lambda games: games[0].save()])
def test_a_game_that_a_program_stores_for_itself_gets_seats(guest, store):
    game = finish(guest, start(guest, board="meadow"))
    twin = copy.copy(game)
    twin.pk = uuid.uuid4()
    store([twin])
    assert guest.get(twin.get_absolute_url()).status_code == 200
    assert race_stats(game.owner).overall.scores == [game.score] * 2


@pytest.mark.parametrize("models", [["game.Game"], ["game.Game", "game.Seat"]])
def test_a_fixture_loads_with_or_without_seats(transactional_db, guest, tmp_path, models):
    game = start(guest)
    call_command("dumpdata", *models, output=tmp_path / "games.json")
    Game.objects.all().delete()
    call_command("loaddata", tmp_path / "games.json")
    assert by_seat(game, "player") == [game.owner_id, None, None]


def test_a_new_owner_takes_the_old_ones_seats_and_nobody_elses(guest, outsider):
    game, heir = start(guest, "/together/", pawns=3), Player.objects.create()
    other = seat(outsider, game, 1)
    game.owner.games.update(owner=heir)
    assert by_seat(game, "player") == [heir.pk, other.pk, heir.pk]


@pytest.mark.parametrize(("address", "action"), [("/", ""), ("/together/", "3")])
def test_both_modes_are_played_through_one_interface(guest, address, action):
    game = start(guest, address)
    play = play_of(game)
    stored = play.move(0, action)
    assert stored == play.steps() != []
    assert play.move(0, action) == []
    assert replay(play.record())["squares"] == list(stored[-1].state.squares)
    again = play.start_again(Player.objects.create(), Board.objects.get(slug="temple").current)
    assert (again.mode, again.seat_count, play_of(again).steps()) == (
        game.mode,
        game.seat_count,
        [],
    )


def test_the_first_releases_games_get_the_results_that_playing_them_gives(tmp_path):
    """Each finished race is played again from its seed, beside the seats that were migrated."""
    site = releases.upgraded_site(releases.RELEASES[0], tmp_path)
    pairs = ask(site, "migrated_and_played()", f"from {__name__} import migrated_and_played")
    assert len(pairs) > 10
    assert [migrated for migrated, _ in pairs] == [played for _, played in pairs]


def migrated_and_played():
    pairs = []
    for old in Game.objects.filter(mode="race").exclude(finished_at=None):
        new = play_of(old).start_again(old.owner, old.revision)
        new.seed = old.seed
        while play_of(new).move(new.version):
            pass
        pairs.append([by_seat(game, "player", *Seat.RESULT) for game in (old, new)])
    return pairs
