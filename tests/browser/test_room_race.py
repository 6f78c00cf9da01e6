"""A race in a room, on separate devices. The test server has no streams, so they poll."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from game.models import Room
from game.play.race import state_of
from tests.browser.driving import (
    assert_in_view,
    assert_sound_page,
    open_drawer,
    squares_shown,
    take_over,
    take_turn,
)
from tests.rooming import act, finish_race, join, playing_room, roll_in_turn

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...at) { tones++; return start.apply(this, at); };
"""
NOTE_THE_ENDING = """
addEventListener("pagehide", () => {
  if (document.querySelector(".result")) sessionStorage.ending = log.lastElementChild.textContent;
});
"""
HIDE_TAB = """
Object.defineProperty(document, "hidden", { get: () => true });
window.requestAnimationFrame = () => 0;
document.dispatchEvent(new Event("visibilitychange"));
"""


@pytest.fixture
def table(new_page, plain_paintings):
    """A room whose first rolls each pass the die on, its clients, and a way to open a device."""
    room, clients = playing_room(board="meadow", computers=1)

    def device(client, *size):
        page = take_over(new_page(*size), client)
        page.add_init_script(COUNT_TONES)
        with page.expect_response("**/news/**"):
            page.goto(room.get_absolute_url())
        return page

    return room, clients, device


def die(page):
    return page.locator(".roll-button")


def expect_in_step(room, *pages):
    room.refresh_from_db()
    squares = list(state_of(room.game).squares)
    for page in pages:
        expect(page.locator("#log li:not([data-face='0'])")).to_have_count(room.game.version)
        expect(page.locator(".roller:not(.busy)")).to_be_attached()
        assert squares_shown(page) == (squares, squares)


def test_every_screen_shows_every_roll_and_a_rematch_takes_them_all_along(table):
    room, clients, device = table
    asha, grandma = device(clients[0]), device(clients[1], 320, 568)
    screen = device(join(room), 1280, 800)
    pages = (asha, grandma, screen)
    expect(asha).to_have_title(re.compile("Your turn"))
    expect(die(grandma)).to_be_disabled()

    take_turn(asha)
    expect(grandma).to_have_title(re.compile("Your turn"))
    expect(asha).not_to_have_title(re.compile("Your turn"))
    expect_in_step(room, *pages)
    expect(die(asha)).to_be_disabled()
    take_turn(grandma)
    expect_in_step(room, *pages)
    expect(die(asha)).to_be_focused()
    logs = [page.locator("#log li").all_text_contents() for page in pages]
    assert logs[0] == logs[1] == logs[2]
    assert logs[0][1] in screen.locator("#announcer").text_content()

    open_drawer(grandma, "Send a picture").get_by_role("button", name="Love you!").click()
    expect(screen.locator("#announcer")).to_contain_text("Grandma: Love you!")
    assert_in_view(grandma, ".board", ".roll-button", ".tools")
    assert_sound_page(grandma)
    open_drawer(asha, "The room")
    assert_sound_page(asha)
    asha.keyboard.press("Escape")

    first = finish_race(room, clients)
    for page in pages:
        expect(page.locator(".room-wins")).to_be_visible()
    assert_sound_page(grandma)
    grandma.get_by_role("button", name="Rematch").click()
    for page in pages:
        expect(page.locator(".result")).to_have_count(0)
    expect_in_step(room, *pages)
    assert (room.game != first, room.game.version) == (True, 0)


def test_a_quick_rematch_waits_on_a_slow_screen_until_it_has_shown_the_result(table):
    room, clients, device = table
    grandma = device(clients[1])
    grandma.context.set_offline(True)
    first = finish_race(room, clients)
    act(clients[0], room, "rematch", game=first.pk)
    grandma.evaluate(NOTE_THE_ENDING)
    with grandma.expect_navigation():
        grandma.context.set_offline(False)
    assert "home!" in grandma.evaluate("sessionStorage.ending")
    expect_in_step(room, grandma)


def test_a_phone_that_was_offline_catches_up_and_its_own_lost_roll_counts_once(table):
    room, clients, device = table
    grandma = device(clients[1])
    grandma.evaluate("window.isSamePage = true")
    grandma.context.set_offline(True)
    roll_in_turn(room, clients)
    expect(grandma.get_by_text("No connection")).to_be_visible()
    grandma.context.set_offline(False)
    expect_in_step(room, grandma)
    expect(grandma.get_by_text("No connection")).to_be_hidden()

    grandma.context.set_offline(True)
    die(grandma).click()
    expect(grandma.locator("#trouble")).to_be_visible()
    expect_in_step(room, grandma)
    assert room.game.version == 1
    grandma.context.set_offline(False)
    with grandma.expect_response("**/roll/"):
        grandma.get_by_role("button", name="Try again").click()
    expect_in_step(room, grandma)
    assert state_of(room.game).rolled[1] == 1
    assert grandma.evaluate("window.isSamePage")


def test_a_hidden_tab_keeps_up_and_calls_its_player(table):
    room, clients, device = table
    grandma = device(clients[1])
    grandma.locator("h1").click()
    grandma.evaluate(HIDE_TAB)
    grandma.evaluate("addEventListener('moksha:shown', () => { window.shown = tones }, true)")
    roll_in_turn(room, clients)
    expect(grandma).to_have_title(re.compile("Your turn"))
    grandma.wait_for_function("() => window.tones > window.shown", polling=100)
    expect_in_step(room, grandma)


def test_the_others_wait_visibly_and_then_play_for_somebody_who_has_gone(table):
    room, clients, device = table
    roll_in_turn(room, clients)
    room.members.update(here_until=timezone.now())
    asha = device(clients[0])
    expect(asha.locator(".seat.away")).to_contain_text("Grandma")
    # However slow the machine was, the wait begins only now.
    Room.objects.update(turn_began_at=timezone.now())
    expect(asha.get_by_text("Waiting for Grandma")).to_be_visible()
    Room.objects.update(turn_began_at=timezone.now() - timedelta(minutes=1))
    asha.get_by_role("button", name="Play for Grandma").click()
    expect(die(asha)).to_be_enabled()
    take_turn(asha)
    expect_in_step(room, asha)
    assert state_of(room.game).rolled[1] == 1
