"""32 players at once over HTTP, in rounds that alternate with the baseline."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from http.client import HTTPException
from statistics import median

from django.utils import timezone

from config.benchmarks.visitor import UnexpectedReplyError, Visitor
from config.benchmarks.web import PLAYERS, scratch_site

_ROUNDS = 5
_SECONDS = 5


class _Player:
    def __init__(self, number: int, visitor: Visitor) -> None:
        self.number, self.visitor = number, visitor
        self.game, self.version = "", 0
        self.errors = self.largest_reply = 0

    def touch_baseline(self) -> None:
        self.visitor.post(f"/baseline/{self.number}/", {"version": 0}, htmx=True).expect(200)

    def take_turn(self) -> None:
        """Starting the next game is not counted as a turn, but its time is."""
        if not self.game:
            self.game, self.version = self.visitor.start(board="jungle", computers=3), 0
        turn = self.visitor.roll(self.game, self.version)
        self.game, self.version = "" if turn.is_last else self.game, turn.version
        self.largest_reply = max(self.largest_reply, turn.size)


def run(database_url: str = "") -> Iterator[tuple[str, str]]:
    with scratch_site(database_url) as site, ExitStack() as stack:
        with site.serving():
            pass  # it paints, which a site does only at its first start
        server = stack.enter_context(site.serving())
        players = [_Player(n, stack.enter_context(site.visitor())) for n in range(PLAYERS)]
        _rate(players, _Player.take_turn)
        warm = _megabytes(server.pid)
        rounds = [
            (_rate(players, _Player.touch_baseline), _rate(players, _Player.take_turn))
            for _ in range(_ROUNDS)
        ]
        ratios = [turns / baseline for baseline, turns in rounds]
        yield "Baseline requests a second", f"{median(each[0] for each in rounds):,.0f}"
        yield "Turns a second", f"{median(each[1] for each in rounds):,.0f}"
        yield "Turns to baseline", f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        yield "Errors", str(sum(player.errors for player in players))
        yield "Largest turn reply, unpacked", f"{max(p.largest_reply for p in players):,} bytes"
        yield "Largest web process: warm, then after", f"{warm} MB, {_megabytes(server.pid)} MB"
        _make_and_paint_puzzles(players[0].visitor)
        yield "The same, once it has made and painted 5 puzzles", f"{_megabytes(server.pid)} MB"


def _rate(players: list[_Player], act: Callable[[_Player], None]) -> float:
    began = time.perf_counter()

    def keep_going(player: _Player) -> int:
        done = 0
        while time.perf_counter() < began + _SECONDS:
            try:
                act(player)
                done += 1
            except (OSError, HTTPException, UnexpectedReplyError):
                player.errors += 1
        return done

    with ThreadPoolExecutor(len(players)) as pool:
        return sum(pool.map(keep_going, players)) / (time.perf_counter() - began)


def _make_and_paint_puzzles(visitor: Visitor) -> None:
    for back in range(1, 6):
        page = visitor.get(f"/puzzle/{timezone.now().date() - timedelta(back)}/").expect(200)
        visitor.get(re.findall(r"/paintings/[^\"]+-phone\.webp", page.text)[0]).expect(200)


def _megabytes(parent: int) -> int:
    """Resident memory, shared pages included."""
    table = subprocess.run(["ps", "-A", "-o", "ppid=,rss="], capture_output=True, check=True).stdout
    rows = [map(int, line.split()) for line in table.splitlines()]
    return round(max(kilobytes for ppid, kilobytes in rows if ppid == parent) / 1024)
