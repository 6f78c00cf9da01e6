"""What iOS does differently, as far as Chromium can stand in for it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import card, crawl, settle, start_race, start_together, wait_for_turn
from tests.playing import finish, game_at, start

SMALL_FIELDS = """[...document.querySelectorAll('input, select, textarea')]
    .filter(field => !/hidden|checkbox|radio|submit|button|file/.test(field.type))
    .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(field => field.name || field.id || field.localName)"""


def tap(control, at, right=0):
    """As iOS reports any tap: a first click. The clock is ours, so a slow machine is no matter."""
    control.evaluate(
        """(control, [at, clientX]) => {
            const how = {bubbles: true, cancelable: true, detail: 1, clientX};
            const tap = new MouseEvent('click', how);
            control.dispatchEvent(Object.defineProperty(tap, 'timeStamp', {value: at}));
        }""",
        [at, right],
    )


def test_a_double_tap_rolls_once_however_fast_the_turn_was(page):
    start_race(page)
    for at, turns in ((1000, "1"), (1300, "1"), (1500, "2")):
        tap(page.locator(".roll-button"), at)
        wait_for_turn(page)
        assert page.text_content("#turns") == turns


def test_a_double_tap_undoes_once_but_a_quick_tap_elsewhere_counts(page):
    start_together(page)
    undo = page.get_by_role("button", name="Undo")
    for control, at, right, lines in (
        (card(page, 1), 1000, 0, 1),
        (card(page, 2), 1100, 50, 2),
        (undo, 1200, 200, 1),
        (undo, 1500, 210, 1),
        (undo, 1700, 200, 0),
    ):
        tap(control, at, right)
        settle(page)
        assert page.locator("#log li").count() == lines


def test_a_key_is_never_half_a_double_tap(page):
    start_race(page)
    tap(page.locator(".roll-button"), at=1e9)  # so that all that follows is too soon
    wait_for_turn(page)
    page.locator(".roll-button").press("Enter")
    expect(page.locator("#turns")).to_have_text("2")


@pytest.mark.slow
def test_no_field_is_small_enough_to_zoom_on(page, admin_client, live_server, plain_paintings):
    starts = ["/", "/together/", "/daily/", "/puzzle/"]
    games = [start(admin_client, path).get_absolute_url() for path in starts]
    finish(admin_client, game_at(games[2]))
    small = {}

    def measure(*first_paths):
        for path in crawl(page, first_paths):
            for width, height in ((932, 430), (375, 667)):
                page.set_viewport_size({"width": width, "height": height})
                small.setdefault(path, set()).update(page.evaluate(SMALL_FIELDS))

    measure("/accounts/login/", "/admin/login/")
    session = admin_client.cookies["sessionid"].value
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    measure("/admin/", *games)
    assert {"/accounts/signup/", "/accounts/delete/", "/admin/game/board/add/"} <= small.keys()
    assert {path: fields for path, fields in small.items() if fields} == {}


def test_user_select_has_the_prefix_that_safari_needs():
    sheets = (Path(__file__).parents[2] / "static/css").glob("*.css")
    rules = [rule for sheet in sheets for rule in sheet.read_text("utf-8").split("}")]
    assert rules
    for rule in rules:
        for value in re.findall(r"\suser-select: [^;]+;", rule):
            assert f"-webkit-{value.strip()}" in rule
