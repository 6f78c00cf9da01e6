"""Each sticker is earned, and nearly earned."""

import re
from datetime import date, timedelta

import pytest
from django.contrib.staticfiles import finders

from accounts.adoption import adopt
from accounts.album import stickers
from accounts.album.longest_jumps import start_of, takes_the_jump
from accounts.album.stickers import STICKERS, album_of
from accounts.models import User
from accounts.stats import race_stats, team_stats
from daily.calendars import site_calendar
from daily.models import Challenge, Puzzle
from daily.puzzle import entries
from daily.race.attempts import play_day
from game.boards import builtin_layout, create_board, store_revision
from game.boards.revisions import delete_boards, publish_change, stamp_of
from game.engine.board import Look
from game.engine.formats.board_json import board_from_dict
from game.engine.house_rules import HouseRule
from game.engine.race import Race
from game.engine.solver import solve
from game.engine.together.actions import parse_action
from game.engine.together.roles import Role
from game.models import Board, Player
from game.play.race import start_race
from game.play.together import act, leave, start_together, team_of, undo
from game.trails.catalogue import TRAIL_AT
from game.trails.games import start_trail
from tests.playing import at, finish_unwatched, start, text_of
from tests.rooming import finish_race, playing_room

pytestmark = pytest.mark.usefixtures("db", "early_first_day", "plain_paintings")

YARD = {
    "squares": 30,
    "columns": 6,
    "ladders": [[2, 14], [4, 8]],
    "snakes": [[20, 5], [12, 10]],
    "finish": "pass",
    "par": 10,
}
BARE = {"squares": 12, "columns": 4, "finish": "pass"}
PAR, OVER_PAR = "6543216", "12345616"
FIRST_DAY = date(2026, 3, 1)


@pytest.fixture
def player():
    return Player.objects.create(guest_key="a guest")


def earned(player):
    return {place.sticker.slug: place.earned_at for place in album_of(player) if place.earned_at}


def revision_of(layout, **changes):
    return store_revision(board_from_dict(layout | changes))


def race(player, rolls, *, rival="1" * 40, on=None, **setup):
    """Against one other seat, which by default crawls."""
    game = start_race(player, on or revision_of(YARD), 2, **setup)
    return roll_out(game, rolls, rival)


def roll_out(game, *by_seat):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.engine.dice.roll", lambda _, seat, n: int(by_seat[seat][n]))
        return finish_unwatched(game)


def win_team(game):
    for action in solve(team_of(game), team_of(game).start()).actions:
        act(game, action)
    assert game.won
    return game


def team(player, roles):
    return start_together(player, revision_of(BARE), roles, 12)


SLOW, FAST = "1" * 40, "2556"
PLAIN_WIN = "565554"


@pytest.mark.parametrize(
    ("slug", "earning", "near_miss"),
    [
        ("first-win", (FAST, SLOW), ("25541", FAST)),
        ("longest-ladder", ("2511116", FAST), ("46565", FAST)),
        ("longest-snake", ("2665565", SLOW), ("66656565", SLOW)),
        ("longest-snake", ("2665565", SLOW), ("2665565", "25561")),
        ("three-sixes", ("1666565", SLOW), ("166566", "1666565")),
        ("no-snakes", (PLAIN_WIN, SLOW), ("666554", SLOW)),
        ("comeback", ("66222256555", "56543" + SLOW), ("6622256555", "56543" + SLOW)),
        ("half-of-par", ("25551", SLOW), ("255411", SLOW)),
    ],
)
def test_a_races_stickers(player, slug, earning, near_miss):
    race(player, near_miss[0] + "5" * 9, rival=near_miss[1] + "5" * 9)
    assert slug not in earned(player)
    game = race(player, earning[0] + "5" * 9, rival=earning[1] + "5" * 9)
    assert earned(player)[slug] == game.finished_at
    race(player, earning[0] + "5" * 9, rival=earning[1] + "5" * 9)
    assert earned(player)[slug] == game.finished_at


def test_no_snake_is_dodged_on_a_board_that_has_none(player):
    race(player, "66", on=revision_of(BARE))
    assert "first-win" in earned(player)
    assert "no-snakes" not in earned(player)


def test_half_of_par_takes_the_plain_rules(player):
    race(player, "25551", house_rules=["again_on_six"])
    assert "half-of-par" not in earned(player)


@pytest.mark.parametrize("rules", [frozenset(), frozenset(HouseRule)])
@pytest.mark.parametrize("look", [Look.LADDER, Look.SNAKE])
def test_the_longest_jump_is_seen_exactly_when_the_engine_takes_it(rules, look):
    chained = YARD | {"snakes": [[14, 3], [22, 11], [28, 26]], "chains": "follow", "finish": "stay"}
    seen = set()
    for board in (builtin_layout("jungle"), builtin_layout("meadow"), board_from_dict(chained)):
        jumps = {(start, board.jumps[start]) for start in board.starts_of(look)}
        most = max(abs(start - end) for start, end in jumps)
        longest = {(start, end) for start, end in jumps if abs(start - end) == most}
        rivals = Race(board, 2, house_rules=rules)
        for seed in map(str, range(25)):
            own = [step for step in rivals.play_seed(seed, rivals.start()) if step.seat == 1]
            legs = {e[2:] for step in own for e in step.events if e.kind in ("climb", "slide")}
            rolls = "".join(str(step.roll) for step in own)
            assert takes_the_jump(start_of(board, rules, look), rolls) == bool(legs & longest)
            seen.add(bool(legs & longest))
    assert seen == {True, False}


def test_three_worlds_stay_won_whatever_becomes_of_their_boards(player):
    themes = ("garden", "jungle", "temple")
    boards = [create_board(f"{x}-yard", board_from_dict(YARD | {"theme": x})) for x in themes]
    for board in (*boards[:2], boards[0]):
        race(player, "26655655", on=board.current)
    race(player, SLOW, rival=PLAIN_WIN, on=boards[2].current)
    assert "three-worlds" not in earned(player)
    race(player, PLAIN_WIN, on=boards[2].current)
    before = earned(player)
    assert {"three-worlds", "longest-snake"} <= set(before)
    publish_change(boards[0], board_from_dict(BARE), stamp=stamp_of(boards[0]), slug="other")
    publish_change(boards[1], boards[1].current.layout, stamp=stamp_of(boards[1]), hidden=True)
    delete_boards(Board.objects.filter(pk=boards[2].pk))
    assert earned(player) == before


def test_a_hundred_races(player):
    bare = revision_of(BARE)
    for _ in range(99):
        race(player, "66", on=bare)
    last = start_race(player, bare, 2)
    assert "hundred-races" not in earned(player)
    roll_out(last, SLOW, "66")
    assert earned(player)["hundred-races"] == last.finished_at


def test_a_rooms_race_is_each_players_own_and_stays_so_when_two_become_one():
    room, clients = playing_room(board="meadow", computers=0)
    host, visitor = (seat.player for seat in room.game.seats.order_by("number"))
    assert earned(host) == {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.engine.dice.roll", lambda _, seat, n: (1, 6)[seat])
        finish_race(room, clients)
    assert "room" in earned(host)
    assert "first-win" not in earned(host)
    visitors = earned(visitor)
    assert {"room", "first-win", "three-sixes"} <= set(visitors)
    assert earned(merged(visitor, host)).items() >= visitors.items()
    steps = {place.sticker.slug: place.steps_taken for place in album_of(host)}
    assert (steps["hundred-races"], race_stats(host).overall.games) == (1, 1)


def test_on_a_shared_device_a_race_is_the_first_seats(player):
    race(player, SLOW, rival=PLAIN_WIN, people=(0, 1))
    assert not {"first-win", "room"} & set(earned(player))


def test_a_team_in_a_room_counts_each_players_own_role():
    roles = {"ladybug": "pusher", "butterfly": "banker"}
    room, _ = playing_room("together", board="meadow", roles=roles)
    for seat in win_team(room.game).seats.all():
        steps = {place.sticker.slug: place.steps_taken for place in album_of(seat.player)}
        assert (steps["every-role"], steps["room"], steps["team-win"]) == (1, 1, 1)


def test_a_teams_win_and_a_team_of_four(player):
    leave(team(player, [None] * 4))
    assert earned(player) == {}
    win_team(team(player, [None] * 3))
    assert set(earned(player)) == {"team-win"}
    win_team(team(player, [None] * 4))
    assert set(earned(player)) == {"team-win", "team-of-four"}


def test_a_teams_figures_count_each_game_once_and_no_puzzle(player):
    leave(team(player, [None] * 3))
    wins = [win_team(team(player, roles)) for roles in ([None] * 2, [None] * 2, ["banker", None])]
    wins[0].advance(helped_at=wins[0].started_at)
    try_puzzle(player, 0, PAR)
    win_team(start_trail(player, TRAIL_AT["cards"], 2))
    fewest = min(game.cards for game in wins)
    assert [row[1:] for row in team_stats(player)] == [(4, 3, 2, fewest), (1, 1, 1, None)]


def test_a_win_with_each_role(player):
    *most, last = map(str, Role)
    for roles in (most[:3], most[3:], most[:2]):
        win_team(team(player, roles))
    leave(team(player, [last, None]))
    assert "every-role" not in earned(player)
    game = win_team(team(player, [None, last]))
    assert earned(player)["every-role"] == game.finished_at


@pytest.mark.parametrize("world", ["garden", "jungle", "temple"])
def test_every_trail_of_a_world(player, world):
    *most, last = [TRAIL_AT[slug] for slug in getattr(stickers, f"_{world.upper()}_TRAILS")]
    assert {trail.theme for trail in (*most, last)} == {world}
    for trail in (*most, most[0]):
        win_team(start_trail(player, trail, 2))
    leave(start_trail(player, last, 2))
    assert f"{world}-trails" not in earned(player)
    win_team(start_trail(player, last, 2))
    assert f"{world}-trails" in earned(player)


def on_day(number, hour=12):
    return at(f"{FIRST_DAY + timedelta(number)} {hour:02}:00")


def daily(player, number, rolls=PLAIN_WIN, rival=SLOW):
    day = FIRST_DAY + timedelta(number)
    on_the_yard = {"revision": revision_of(YARD), "qualities": {}}
    challenge, _ = Challenge.objects.get_or_create(date=day, defaults=on_the_yard)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("daily.race.attempts.challenge_for", lambda _: challenge)
        return roll_out(play_day(player, day, 1, site_calendar()), rolls, rival)


def puzzle_on(number):
    day = FIRST_DAY + timedelta(number)
    layout = {"roles": ["anchor", "banker"], "leash": 12, "par": len(PAR), "line": [*PAR]}
    return Puzzle.objects.filter(date=day).first() or Puzzle.objects.create(
        date=day, revision=revision_of(BARE), careless=1, **layout
    )


def try_puzzle(player, number, cards):
    game = entries.start_try(player, puzzle_on(number), site_calendar())
    for card in cards:
        act(game, parse_action(card))
    assert game.won or len(cards) < len(PAR)
    return game


def merged(guest, account):
    account.user, account.guest_key = User.objects.create(username="asha"), None
    account.save()
    adopt(guest, account.user)
    return account


def test_practice_earns_nothing(player):
    with on_day(0):
        daily(player, 0, SLOW, rival=PLAIN_WIN)
        before = earned(player)
        assert daily(player, 0).won
    assert earned(player) == before
    assert "first-win" not in before


@pytest.mark.parametrize("days", [7, 30, 100])
def test_a_streak_of_dailies_with_a_rest_day_in_it(player, days):
    *most, last = [number for number in range(days + 1) if number != 6]
    for number in most:
        with on_day(number):
            daily(player, number, "2556")
    assert f"streak-{days}" not in earned(player)
    with on_day(last):
        game = daily(player, last)
    with on_day(last + 9):
        daily(player, last + 9)
        assert earned(player)[f"streak-{days}"] == game.finished_at


def test_par_at_the_first_try(player):
    try_puzzle(player, 0, OVER_PAR)
    try_puzzle(player, 0, PAR)
    helped = try_puzzle(player, 1, PAR[:1])
    undo(helped)
    try_puzzle(player, 1, PAR)
    entries.see_line(player, puzzle_on(2), site_calendar())
    try_puzzle(player, 2, PAR)
    assert "bullseye" not in earned(player)
    game = try_puzzle(player, 3, PAR)
    undo(try_puzzle(player, 3, PAR[:1]))
    assert earned(player)["bullseye"] == game.finished_at


def test_a_week_of_pars_is_seven_in_a_row_and_in_time(player):
    for number in range(13):
        with on_day(number):
            try_puzzle(player, number, OVER_PAR if number == 6 else PAR)
    with on_day(12):
        try_puzzle(player, 6, PAR)
    assert "streak-7" in earned(player)
    assert "week-of-pars" not in earned(player)
    with on_day(13):
        try_puzzle(player, 13, OVER_PAR)
    with on_day(14):
        game = try_puzzle(player, 13, PAR)
    assert earned(player)["week-of-pars"] == game.finished_at


@pytest.mark.parametrize("is_the_guests", [True, False])
def test_signing_in_keeps_what_a_first_go_earned(player, is_the_guests):
    other = Player.objects.create(guest_key="another")
    with on_day(0, hour=9):
        daily(other, 0, SLOW, rival=PLAIN_WIN)
        try_puzzle(other, 0, OVER_PAR)
    with on_day(0):
        daily(player, 0)
        try_puzzle(player, 0, PAR)
        before = earned(player)
        assert {"first-win", "no-snakes", "bullseye"} <= set(before)
        account = merged(player, other) if is_the_guests else merged(other, player)
    assert set(earned(account)) >= set(before)


def test_every_sticker_has_its_own_drawing():
    assert len({sticker.slug for sticker in STICKERS}) == len(STICKERS) == 21
    assert all(finders.find(sticker.picture) for sticker in STICKERS)


def test_the_page_and_the_export_show_ones_own_stickers(guest, outsider):
    with at("2026-03-01 12:00"):
        roll_out(start(guest, board="meadow", computers=1), "6" * 9, SLOW)
        page, data = guest.get("/stats/"), guest.get("/accounts/data.json").json()
    assert "Won a race 1 Mar 2026" in text_of(page)
    assert "Finish 100 races 1 of 100" in text_of(page)
    shown = re.findall(r'id="([\w-]+)" class="earned"', " ".join(page.text.split()))
    assert [each["sticker"] for each in data["stickers"]] == shown
    assert "first-win" in shown
    others = text_of(outsider.get("/stats/"))
    assert "21 to find First win Win a race" in others
    assert outsider.get("/accounts/data.json").json()["stickers"] == []
