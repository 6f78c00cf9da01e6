import gc
import random
from datetime import date
from types import SimpleNamespace

import pytest
from django.test import Client
from hypothesis import HealthCheck, settings

from daily.puzzle import puzzles
from daily.race import challenges
from game.painting import painter
from game.painting.writing.shaping import shaped
from game.printing.lettering import lettering_for
from tests.shortcuts import share_with_child_processes, spare_servers_the_painting
from tests.shortcuts.days import remembering_picks, remembering_puzzles
from tests.shortcuts.paintings import paint_plainly, remembering
from tests.tools import MISSING

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    share_with_child_processes(config)


def pytest_itemcollected(item):
    """`window` is WebKit or Firefox."""
    if {"postgres", "redis", "window"}.intersection(item.fixturenames):
        item.add_marker("slow")


def pytest_collection_finish():
    """Or every sweep for garbage would look through all the tests and all of Django."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session", autouse=True)
def _paint_each_board_once():
    """Every test empties the table of paintings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(painter, "paint", remembering(painter.paint))
        spare_servers_the_painting(patch)
        yield


@pytest.fixture(scope="session", autouse=True)
def _make_each_day_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(puzzles, "make_puzzle", remembering_puzzles(puzzles.make_puzzle))
        patch.setattr(challenges, "pick_seed", remembering_picks(challenges.pick_seed))
        yield


@pytest.fixture(autouse=True)
def _seed_the_days(monkeypatch):
    """A test meets the same puzzles and Dailies on every run, and each differs from the last."""
    for module in (puzzles, challenges):
        monkeypatch.setattr(module, "secrets", _seeded_secrets())


def _seeded_secrets():
    chance = random.Random(0)
    return SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())


@pytest.fixture
def plain_paintings(monkeypatch):
    monkeypatch.setattr(painter, "paint", paint_plainly)


@pytest.fixture
def early_first_day(settings):
    settings.MOKSHA_FIRST_DAY = date(2026, 1, 1)


@pytest.fixture
def guest(db):
    return Client()


@pytest.fixture
def outsider(db):
    """Another guest, who has a game of their own."""
    client = Client()
    client.post("/")
    return client


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reason for reason in reasons if MISSING in reason):
        terminalreporter.write_sep("!", "INCOMPLETE RUN", red=True, bold=True)
        terminalreporter.write_line(reason, red=True, bold=True)


@pytest.fixture
def system_fonts(monkeypatch):
    """The machine has no fonts, until the test calls this with some."""

    def install(*paths):
        monkeypatch.setattr("game.painting.writing.typefaces._system_fonts", lambda: paths)
        forget()

    def forget():
        shaped.cache_clear()
        lettering_for.cache_clear()

    install()
    yield install
    forget()
