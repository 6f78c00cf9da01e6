"""Slow work happens once, in other processes, and keeps no turn waiting."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from pathlib import Path

from config.benchmarks.site import wait_until
from config.benchmarks.web import days_ago, populate
from game.boards import BUILTIN_SLUGS
from tests.servers.conftest import all_at_once, ask
from tests.servers.processes import helpers_of, processes_of

AS_AN_IMG = {"Accept": "image/avif,image/webp,image/svg+xml,image/*,*/*;q=0.8"}
LONG_SEARCH = {"board": "wall", "pawns": 4, "roles": "dealt", "deal": "1", "leash": 12}
# Every process of the site imports this as it starts, and so notes each painting that it makes.
COUNTING_SETTINGS = """
from config.settings import *
import time
from game.painting import painter
def paint(board, *, photo=None):
    with open(DATA_DIR / "painted", "a") as file:
        print(board.name, file=file)
    time.sleep(0.5)  # for the others to arrive meanwhile
    return dict.fromkeys([*painter.SIZES, "card"], b"RIFF....WEBP")
painter.paint = paint
"""


def picture_on(page):
    return re.search(r'/paintings/[^"]+-phone\.webp', page.expect(200).text)[0]


def test_serve_readies_the_days_and_paints_each_layout_once_whoever_asks(site):
    (site.folder / "counting.py").write_text(COUNTING_SETTINGS)
    site.variables |= {"DJANGO_SETTINGS_MODULE": "counting", "PYTHONPATH": str(site.folder)}
    with site.serving(), site.visitor() as visitor:
        for page in ("/daily/", f"/puzzle/{days_ago(9)}/"):  # the keeper wants the first too
            address = picture_on(visitor.get(page))
            replies = all_at_once([site], {}, lambda twin, at=address: twin.get(at), count=16)
            assert {(each.status, each.body[8:12]) for each in replies} == {(200, b"WEBP")}
        wait_until(lambda: "today and tomorrow are ready" in site.log.read_text(), "the keeper")
    painted = (site.folder / "data" / "painted").read_text().splitlines()
    assert len(painted) == len(set(painted))
    assert {"Meadow", "Garden", "Jungle", "Temple"} < set(painted)
    for model in ("Challenge", "Puzzle"):
        dates = ask(site, f"list({model}.objects.values_list('date', flat=True))")
        assert {str(days_ago(0)), str(days_ago(-1))} <= set(dates)
    assert len(painted) == len(BUILTIN_SLUGS) + len(dates)


def test_with_every_helper_frozen_turns_go_on_and_a_full_queue_says_so(site):
    site.run("tidy")
    populate(site, "prepare", 0)

    def fetch(path):
        with site.visitor() as visitor:
            return visitor.get(path)

    def ask_verdict(deal):
        with site.visitor() as visitor:
            return visitor.post("/together/verdict/", LONG_SEARCH | {"deal": deal}, htmx=True)

    with (
        site.settled("--workers", "1") as server,
        site.visitor() as player,
        ThreadPoolExecutor(60) as crowd,
    ):
        pictures = [picture_on(fetch(f"/puzzle/{days_ago(back)}/")) for back in range(2, 12)]
        fetch(pictures.pop()).expect(200)
        ask_verdict(1).expect(200)
        helpers = helpers_of(server)
        assert len(helpers) == 3
        for helper in helpers:
            os.kill(helper.pid, signal.SIGSTOP)

        paintings = [crowd.submit(fetch, address) for address in pictures]
        days = [crowd.submit(fetch, f"/puzzle/{days_ago(20)}/") for _ in range(20)]
        days += [
            crowd.submit(fetch, path) for path in (f"/daily/{days_ago(20)}/", "/boards/meadow.pdf")
        ]
        lost = player.start("/together/", **LONG_SEARCH | {"leash": 5})
        result = player.post(f"{lost}move/", {"version": 0, "action": 6}, htmx=True).text
        assert "Try that bit again" in result
        verdicts = [crowd.submit(ask_verdict, deal) for deal in range(2, 9)]
        for turned_away in islice(as_completed(paintings), 3):
            assert "There is a queue" in turned_away.result().expect(503).text
            assert turned_away.result().headers["Retry-After"] == "5"
        for turned_away in islice(as_completed(verdicts), 2):
            turned_away.result().expect(200)

        player.finish(player.start(board="meadow"))
        team = player.start("/together/")
        assert (
            "Hint: " in player.post(f"{team}move/", {"version": 0, "help": "hint"}, htmx=True).text
        )
        player.headers |= AS_AN_IMG
        assert {player.get(each).headers["Content-Type"] for each in pictures} == {"image/svg+xml"}
        assert not any(day.done() for day in days)

        for helper in helpers:
            os.kill(helper.pid, signal.SIGCONT)
        assert {day.result().status for day in days} == {200}
        assert {verdict.result().status for verdict in verdicts} == {200}
        assert 200 in {painting.result().status for painting in paintings}
        for process in set(processes_of(server)) - set(helpers_of(server)):
            assert "_imaging" not in Path(f"/proc/{process.pid}/maps").read_text()


def test_a_helper_that_is_killed_is_replaced(site):
    with site.serving("--workers", "1") as server, site.visitor() as visitor:
        visitor.get(f"/puzzle/{days_ago(2)}/").expect(200)
        killed = [helper for helper in helpers_of(server) if helper.parent != server.pid]
        assert killed
        for helper in killed:
            os.kill(helper.pid, signal.SIGKILL)
        visitor.get(f"/puzzle/{days_ago(3)}/").expect(200)
