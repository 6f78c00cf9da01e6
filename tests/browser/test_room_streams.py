"""Rooms in real browsers against real servers, whose streams fail in every way."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from config.benchmarks.site import kill, wait_until
from game.engine.formats.board_json import board_from_dict
from game.engine.solver import solve
from game.engine.together import DEFAULT_LEASH, Together
from tests.browser.driving import settle, squares_shown, take_action, take_turn, wait_for_turn
from tests.browser.rooming import invite, join, start
from tests.servers.conftest import KEY, PUBLIC, postgres, redis, site  # noqa: F401
from tests.servers.meddler import meddler_before
from tests.servers.rooming import Stream, act, news, seat_all
from tests.servers.tls import make_certificate, nginx_before
from tests.shortcuts.sites import warm_site

# ruff: noqa: F811

TINY = {"name": "Tiny", "squares": 16, "columns": 4, "finish": "pass"}
NOTE_STREAMS = """
window.streamsHeard = window.newsHeard = 0;
addEventListener("moksha:news", () => newsHeard++);
window.EventSource = class extends EventSource {
  constructor(address) {
    super(address);
    this.addEventListener("message", () => streamsHeard++, { once: true });
  }
};
"""


@pytest.fixture
def device(new_page):
    def open_device(url, **options):
        page = new_page(base_url=url, **options)
        page.context.add_init_script(NOTE_STREAMS)
        return page

    return open_device


def wait_for_a_stream(page, *, after=0):
    page.wait_for_function("(count) => streamsHeard > count", arg=after)


def log_of(page):
    return page.locator("#log li")


class Host:
    """Races a computer with no browser, so that browsers can watch."""

    def __init__(self, visitor):
        self.visitor, self.room, self.moves = visitor, seat_all(visitor), 0
        act(visitor, self.room, "start", board="jungle")
        page = visitor.get(self.room).text
        self._game = page.partition('roll/"')[0].rpartition('"')[2]

    def roll(self):
        version = news(self.visitor, self.room)["turn"]["version"]
        reply = self.visitor.post(f"{self._game}roll/", {"version": version}, htmx=True)
        self.moves += reply.expect(200).text.count("<li ")


def watching(host, page, site):
    with site.visitor() as watcher:
        watcher.start(host.room, name="")
    page.context.add_cookies(
        [{"name": n, "value": v, "url": "http://127.0.0.1"} for n, v in watcher.cookies.items()]
    )
    return page


def test_a_move_comes_by_the_stream_or_within_three_seconds_whatever_a_proxy_does(site, device):
    with site.serving(), site.visitor() as visitor, meddler_before(site) as proxy:
        host = Host(visitor)
        page = watching(host, device(proxy.url), site)
        # The page's seconds pass only when we say so, however slow this machine is.
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        for from_the_start, later in [
            (None, None),
            ("hold", "hold"),
            (None, "hold"),
            (None, "cut"),
        ]:
            proxy.fault = from_the_start
            with Stream(visitor, host.room, site.port):  # or the host's absence would be news
                page.goto(host.room)
                if from_the_start is None:
                    wait_for_a_stream(page)
                page.wait_for_function("() => newsHeard >= (streamsHeard ? 2 : 1)")
                proxy.fault = later
                host.roll()
                if later:
                    page.clock.run_for(2500)
                expect(page.locator("#incoming li, #log li")).to_have_count(host.moves)

        proxy.fault = None
        page.clock.resume()
        wait_for_a_stream(page, after=1)
        expect(log_of(page)).to_have_count(host.moves)


def test_seven_tabs_all_load_and_follow_the_game_with_one_stream(site, device):
    with site.serving(), site.visitor() as visitor, meddler_before(site) as proxy:
        host = Host(visitor)
        first = watching(host, device(proxy.url), site)
        tabs = [first, *(first.context.new_page() for _ in range(6))]
        for tab in tabs:
            tab.goto(host.room)
            wait_for_a_stream(tab)
        wait_until(lambda: len(proxy.streams) == 1, "the older tabs to give their streams up")
        host.roll()
        for tab in tabs:
            expect(log_of(tab)).to_have_count(host.moves)

        heard = first.evaluate("streamsHeard")
        for tab in tabs[1:]:
            tab.close()
        wait_for_a_stream(first, after=heard)


def add_tiny_board(site):
    site.folder.mkdir(parents=True, exist_ok=True)
    (site.folder / "tiny.json").write_text(json.dumps(TINY))
    site.run("import_board", "tiny.json")


def begin(asha, grandma, mode):
    path = "/rooms/" + invite(asha, mode).partition("/rooms/")[2]
    join(grandma, path, "Grandma")
    expect(asha.get_by_text("Grandma").first).to_be_visible()
    asha.check("[name=board][value=tiny]")
    start(asha, grandma)
    for page in (asha, grandma):
        wait_for_a_stream(page)
        page.evaluate("window.isSameVisit = true")


def expect_the_same_ending(asha, grandma):
    for page in (asha, grandma):
        expect(page.locator("#result-heading")).to_be_visible()
        assert page.evaluate("window.isSameVisit")
    assert squares_shown(asha) == squares_shown(grandma)
    assert log_of(asha).all_text_contents() == log_of(grandma).all_text_contents()


def test_a_race_across_two_servers_outlives_the_killing_of_one(tmp_path, postgres, redis, device):
    shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "SECRET_KEY": KEY}
    here, there = sites = [warm_site(tmp_path / name, shared) for name in ("here", "there")]
    asha, grandma = (device(f"http://127.0.0.1:{each.port}") for each in sites)
    add_tiny_board(here)
    with there.serving("--workers", "1"):
        with here.serving("--workers", "1") as server:
            begin(asha, grandma, "race")
            take_turn(asha)
            kill(server)
        expect(grandma.locator(".roll-button")).to_be_enabled()
        take_turn(grandma)
        expect(asha.locator("#room")).to_be_visible()  # it says that the connection is lost
        heard = asha.evaluate("streamsHeard")

        with here.serving("--workers", "1"):
            expect(log_of(asha)).to_have_count(2)
            wait_for_a_stream(asha, after=heard)
            for moves, mover in enumerate([asha, grandma] * TINY["squares"], 2):
                expect(log_of(mover)).to_have_count(moves)
                wait_for_turn(mover)
                if mover.locator(".table.over").count():
                    break
                take_turn(mover)
            expect_the_same_ending(asha, grandma)


@pytest.mark.slow
def test_a_team_behind_nginx_wins_though_its_server_is_killed(site, tmp_path, device):
    team = Together(board_from_dict(TINY), (None, None), DEFAULT_LEASH)
    site.variables |= PUBLIC
    add_tiny_board(site)
    make_certificate(tmp_path, PUBLIC["ALLOWED_HOSTS"])
    with nginx_before(site, tmp_path) as (_, port), ExitStack() as serving:
        server = serving.enter_context(site.serving())
        pages = [device(f"https://127.0.0.1:{port}", ignore_https_errors=True) for _ in range(2)]
        begin(*pages, "together")
        state = team.start()
        for moves, action in enumerate(solve(team, fewest=True).actions):
            mover = pages[state.to_move]
            expect(log_of(mover)).to_have_count(moves)
            settle(mover)
            if moves == 2:
                kill(server)
                serving.close()
                heard = [page.evaluate("streamsHeard") for page in pages]
                serving.enter_context(site.serving())
                for page, count in zip(pages, heard, strict=True):
                    wait_for_a_stream(page, after=count)
            take_action(mover, action)
            state = team.apply(state, action).state
        expect_the_same_ending(*pages)
        assert squares_shown(pages[0])[0] == [TINY["squares"]] * 2
