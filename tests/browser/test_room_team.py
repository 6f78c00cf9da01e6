"""Together in a room, with a browser profile for each device."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from game.boards import create_board
from game.engine.formats.board_json import board_from_dict
from game.engine.solver import solve
from game.models import Game, Room
from game.play.together import state_of, team_of
from game.rooms import hands
from tests.browser.driving import (
    assert_in_view,
    assert_sound_page,
    card,
    settle,
    squares_shown,
    take_over,
)
from tests.game.rooms.teams import seated, watcher_of


@pytest.fixture(autouse=True)
def _hold_for_a_slow_machine(monkeypatch):
    monkeypatch.setattr(hands, "HOLD", timedelta(minutes=10))


def open_table(page, screen):
    take_over(page, screen.client).goto(screen.room.get_absolute_url())
    return page


def press(page, selector):
    """By keyboard, which is never taken for half a double tap."""
    page.locator(f"#table:not(.busy) {selector}").press("Enter")


def play(page, action):
    verb = str(action).split()[0]
    if verb == "sprint":
        press(page, ".role-card")
    with page.expect_response("**/move/"):
        press(page, f"[name=action][value='{action}']")
    settle(page)


def expect_moves(page, count):
    expect(page.locator("#log li")).to_have_count(count)
    settle(page)


def laid(page):
    return page.locator(".plan-laid[data-card] text")


def said(page):
    return page.locator("#announcer p").all_text_contents()


def test_a_whole_game_is_won_from_separate_browsers(new_page, plain_paintings):
    layout = {"name": "Lane", "squares": 16, "columns": 4, "ladders": [[7, 9]], "snakes": [[13, 6]]}
    create_board("lane", board_from_dict(layout))
    screens = seated("sprinter", None, board="lane")
    asha = open_table(new_page(320, 568), screens[0])
    grandma = open_table(new_page(), screens[1])
    big = open_table(new_page(1280, 800), watcher_of(screens[0]))
    pages, address = (asha, grandma, big), asha.url

    card(grandma, 3).click()
    for page in pages:
        expect(card(page, 3).locator(".suggesters .as-butterfly")).to_be_visible()
    assert said(asha) == ["Grandma suggests the 3."]

    for page in (asha, grandma):
        press(page, ".plan-opener")
    for value in (1, 3):
        press(grandma, f".plan-spare[data-card='{value}']")
    expect(laid(asha)).to_have_text(["1", "3"])
    press(asha, ".plan-spare[data-card='2']")
    expect(laid(grandma)).to_have_text(["1", "3", "2"])
    expect(card(big, 2).locator(".plan-place")).to_have_text("3")
    press(asha, ".plan-leave")

    press(asha, ".raiser")
    expect(asha.get_by_role("button", name="Hand down")).to_be_visible()
    play(asha, 1)
    expect(laid(grandma)).to_have_text(["3", "2"])
    press(grandma, ".plan-leave")
    expect(grandma.locator(".to-wait .hold")).to_be_visible()
    expect(big.locator(".prompt")).to_have_text("Wait for Asha")
    assert_sound_page(asha)
    play(asha, "sprint 2")
    expect(grandma.locator(".prompt")).to_have_text("Your turn")

    press(grandma, "[value=undo]")
    expect_moves(asha, 1)
    assert squares_shown(asha) == ([1, 0], [1, 0])
    press(asha, "[value=hint]")
    expect(grandma.locator(".hand-words")).to_contain_text("Hint:")

    game = Game.objects.get()
    for action in solve(team_of(game), state_of(game), fewest=True).actions:
        mover = pages[team_of(game).apply(state_of(game), action).seat]
        mover.evaluate("dispatchEvent(new Event('online'))")  # sooner than its next poll
        expect_moves(mover, len(game.entries))
        play(mover, action)
        game.refresh_from_db()
    for page in pages:
        expect(page.locator("#result-heading")).to_have_text("Everybody’s home!")
        assert page.locator("#log li").all_text_contents() == (
            asha.locator("#log li").all_text_contents()
        )
        assert (page.url, page.locator("#log li").count()) == (address, len(game.entries))


def test_news_disturbs_no_choice_and_a_hand_that_times_out_frees_the_cards(new_page):
    asha, grandma, *_ = seated("sprinter", "insurer", "cartographer", "duplicator")
    page = open_table(new_page(320, 568, has_touch=True, is_mobile=True), grandma)
    asha.play(1).point("hand", **{"raise": 0})
    expect(page.locator(".to-wait .hold")).to_be_visible()
    assert_sound_page(page)
    Room.objects.update(hold_ends_at=timezone.now())
    expect(page.locator(".prompt")).to_have_text("Your turn")
    assert_in_view(page, ".role-card", ".raiser", ".board")
    assert page.locator(".role-card").bounding_box()["width"] > 100

    card(page, 2).tap()
    page.focus("[value=hint]")
    heard = said(page)
    asha.point("plan", cards="3")
    expect(card(page, 3).locator(".plan-place")).to_be_visible()
    expect(page.locator("[value=hint]")).to_be_focused()
    expect(page.locator(".hand-words")).to_contain_text("Tap it again to play it")
    assert said(page) == [*heard, "The plan: 3."]

    # The finger is down while the news is drawn.
    card(page, 2).hover()
    page.mouse.down()
    asha.point("suggest", suggest=2)
    expect(card(page, 2).locator(".suggesters")).to_be_visible()
    page.mouse.up()
    expect_moves(page, 2)

    press(page, ".role-card")
    press(page, ".pick[href$='on=19']")
    expect(page.get_by_role("button", name="Insure 19")).to_be_visible()
    asha.ask().point("plan", cards="4")
    expect(page.locator(".remarks")).to_contain_text("The plan: 4.")
    play(page, "insure 19")


def test_a_move_made_offline_counts_once_and_missed_moves_are_acted_out_in_order(new_page):
    asha, grandma = seated(None, None)
    page = open_table(new_page(), asha)
    page.context.set_offline(True)
    press(page, "[data-card='1'][name=action]")
    expect(page.locator("#trouble")).to_be_visible()
    expect(page.locator(".sending, .down, #log li")).to_have_count(0)
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect_moves(page, 1)
    grandma.play(2)
    expect_moves(page, 2)

    page.route("**/news/*", lambda route: route.abort())
    expect(page.locator("#room")).to_contain_text("No connection")
    grandma.press(help="undo").play(3)
    asha.play(2)
    heard = len(said(page))
    press(page, "[data-card='4'][name=action]")
    expect_moves(page, 3)
    moves = ["Asha: 0 + 1 = 1", "Grandma: 0 + 3 = 3", "Asha: 1 + 2 = 3"]
    expect(page.locator("#log li")).to_have_text(moves)
    assert [line for line in said(page)[heard:] if "=" in line] == moves[1:]
    assert squares_shown(page) == ([3, 3], [3, 3])
    expect(page.locator(".down")).to_have_count(3)
    assert Game.objects.get().entries == ["1", "3", "2"]


def test_with_no_script_a_team_suggests_plans_and_raises_a_hand(new_page):
    screens = seated("sprinter", None)
    asha, grandma = (open_table(new_page(java_script_enabled=False), each) for each in screens)
    address = asha.url
    card(grandma, 2).click()
    grandma.get_by_role("link", name="Plan").click()
    grandma.get_by_role("link", name="Lay the 1").click()
    grandma.get_by_role("button", name="Share").click()
    expect(card(grandma, 1).locator(".plan-place")).to_be_visible()
    asha.get_by_role("button", name="Hand up").click()
    expect(asha.locator(".suggesters, .plan-place")).to_have_count(2)
    card(asha, 1).click()
    expect(asha.locator(".prompt")).to_have_text("Hand up!")
    asha.click(".role-card")
    asha.click("[value='sprint 2']")
    expect(asha.locator("#log li")).to_have_count(2)
    assert (asha.url, grandma.url) == (address, address)
