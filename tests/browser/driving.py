"""What a player does in the browser, and what every page owes them."""

import math
import re
from weakref import WeakKeyDictionary

from axe_playwright_python.sync_playwright import Axe
from django.test import Client
from playwright.sync_api import expect

from game.play import race
from tests.playing import game_at, start

SCREENS = [(320, 568), (568, 320), (375, 667), (768, 1024), (1024, 768), (1280, 800)]

# Half way through a fade, any contrast is poor.
_FINISH_FADES = """() => {
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
}"""

_AXE = f"() => {{ if (!window.axe) {{ {Axe().axe_script}\n}} }}"
_ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]
# Preloading inlines any sheet that has an @import, which our own policy would report.
_VIOLATIONS = """async rules => {
    const found = await axe.run({resultTypes: ['violations'], preload: false, ...rules});
    return found.violations.flatMap(rule => rule.nodes.map(at => [at.html, at.failureSummary]));
}"""

_last_pressed = WeakKeyDictionary()


def press_play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/games/**")
    return game_at(page.url)


def take_over(page, client):
    """Makes the browser the very guest that a test client is."""
    here = {"domain": "localhost", "path": "/"}
    had = _cookies_of(page)
    given = [(name, each.value) for name, each in client.cookies.items() if name not in had]
    page.context.add_cookies([{"name": name, "value": value} | here for name, value in given])
    return page


def _cookies_of(page):
    return {each["name"]: each["value"] for each in page.context.cookies()}


def _start_for(page, path, **form):
    """With no visit to the form, which has tests of its own and takes half a second to draw."""
    client = Client()
    client.cookies.load(_cookies_of(page))
    game = start(client, path, **form)
    take_over(page, client)
    return game


def start_race(page, board="garden", computers=3, seed=None):
    game = _start_for(page, "/", board=board, computers=computers, seed=seed)
    page.goto(game.get_absolute_url())
    return game


def open_race(page, board, seats, *, turns=0, **set_up):
    """Any table at all, as it stands after so many people's rolls."""
    first = _start_for(page, "/", board=board)
    game = race.start_race(first.owner, first.revision, seats, **set_up)
    while turns and not game.finished_at:
        race.take_turn(game, game.version)
        turns -= 1
    page.goto(game.get_absolute_url())
    return game


def open_drawer(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return page.get_by_role("dialog", name=name)


def change_settings(page, *, on=(), off=()):
    drawer = open_drawer(page, "Settings")
    for label in (*on, *off):
        drawer.get_by_label(label).set_checked(label in on)
    drawer.get_by_role("button", name="Close").click()


def wait_for_turn(page):
    expect(page.locator(".table:not(.over) .roller:not(.busy), .table.over").first).to_be_attached()


def take_turn(page):
    """Enter rolls, and a second press hurries the show."""
    with page.expect_response("**/roll/"):
        page.get_by_role("button", name="Roll").press("Enter")
    page.evaluate("for (const _ of 'tap') document.querySelector('.roller-words')?.click()")
    wait_for_turn(page)


def finish_race(page):
    while not page.locator("#result-heading").count():
        take_turn(page)


def squares_shown(page):
    """By seat: on the board, and in the panel."""
    seats = range(page.locator(".token").count())
    tokens = [page.get_attribute(f".token[data-seat='{seat}']", "data-square") for seat in seats]
    return list(map(int, tokens)), list(map(int, page.locator(".seat-square").all_text_contents()))


def assert_in_view(page, *selectors):
    window = page.viewport_size
    for selector in selectors:
        box = page.locator(selector).bounding_box()
        assert min(box["x"], box["y"]) >= 0, selector
        assert box["x"] + box["width"] <= window["width"] + 0.5, selector
        assert box["y"] + box["height"] <= window["height"] + 0.5, selector


def assert_sound_page(page):
    """Light and dark: axe finds nothing, and nothing scrolls sideways."""
    page.wait_for_load_state("load")
    page.evaluate(_AXE)
    for scheme, rules in (("dark", {"runOnly": _ABOUT_COLOUR}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_FINISH_FADES)
        assert page.evaluate(_VIOLATIONS, rules) == [], (page.url, scheme)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert page.locator("h1").count() == 1


def start_together(page, *roles, board="meadow"):
    team = {f"role{seat}": role for seat, role in enumerate(roles, 1)}
    team |= {"roles": "chosen", "pawns": len(roles)} if roles else {}
    game = _start_for(page, "/together/", board=board, **team)
    page.goto(game.get_absolute_url())
    return game


def card(page, value):
    return page.locator(f".playing-card[data-card='{value}']")


def settle(page):
    expect(page.locator("#table:not(.busy)")).to_be_attached()


def take_action(page, action):
    """Through the controls that a team sees: the role's card, a pick on the board, then a card."""
    verb, target = (*str(action).split(), None)[:2]
    if verb in ("push", "sprint", "reuse", "double", "insure"):
        _press(page, f".role-card[href$='use={verb}']")
    if verb == "insure" or page.locator(".pawns-to-push").count():  # of two pawns, none is picked
        _press(page, f".pick[href$='on={target}']")
    _press(page, f"button[value='{action}']")
    # Ends the run of taps, or the next one could be taken for drumming on the result.
    page.evaluate("document.querySelector('#result-heading')?.click()")


def _press(page, selector):
    page.hover(selector)
    box = page.locator(selector).first.bounding_box()
    place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    if math.dist(place, _last_pressed.get(page, (math.inf, 0))) < 40:
        page.wait_for_timeout(450)  # any sooner, and it would be half a double tap
    _last_pressed[page] = place
    with page.expect_response(lambda reply: "/games/" in reply.url and reply.ok):
        page.click(selector)
    page.wait_for_load_state("load")
    settle(page)


def crawl(page, first_paths, apart_from=()):
    """Visits one page of each kind that links lead to."""
    queue, seen = list(first_paths), set()
    for path in queue:
        kind = re.sub(r"[\w-]*\d[\w-]*|garden|jungle|temple|meadow|forest", "*", path)
        is_known = path in seen or (kind in seen and path not in first_paths)
        if is_known or path.startswith(apart_from):
            continue
        seen |= {path, kind}
        is_a_file = "." in path  # and a PDF would take seconds to make
        if not is_a_file and "text/html" in page.request.get(path).headers["content-type"]:
            page.goto(path)
            yield path
            queue += page.evaluate(
                "[...document.links].filter(a => a.origin == origin).map(a => a.pathname)"
            )
