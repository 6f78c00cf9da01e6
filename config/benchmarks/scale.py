"""Whether a request costs the same in a long game, and on a site with many games."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import median

from config.benchmarks.figures import spread
from config.benchmarks.site import Site
from config.benchmarks.visitor import Visitor
from config.benchmarks.web import populate, scratch_site, second_database

_SIZES = (20_000, 200_000)
_PAGES = {"Home": "/", "Daily": "/daily/", "Archive": "/daily/archive/", "Stats": "/stats/"}
_OWN_GAMES = 100
_ROUNDS = 9
_REPEATS = 25
_LONG_GAMES = 12
_LATE_TURN = 200
_TURNS_TIMED = 10


def run(database_url: str = "") -> Iterator[tuple[str, str]]:
    with (
        scratch_site(database_url) as small,
        scratch_site(second_database(database_url)) as large,
        small.settled(),
        large.settled(),
    ):
        regulars = [_fill(site, size) for site, size in zip((small, large), _SIZES, strict=True)]
        _, *rounds = [  # the first is for warming up
            (_timings(small, regulars[0]), _timings(large, regulars[1])) for _ in range(_ROUNDS + 1)
        ]
        for name in ("Turn", *_PAGES):
            few, many = (median(each[side][name] for each in rounds) for side in (0, 1))
            ratio = spread([each[1][name] / each[0][name] for each in rounds])
            figure = f"{few:.1f} ms, {many:.1f} ms: {ratio}"
            yield f"{name} with {_SIZES[0]:,} and {_SIZES[1]:,} games", figure
        with large.visitor() as visitor:
            early, late = _early_and_late_turns(visitor)
        yield f"Turn 1 and turn {_LATE_TURN}", f"{early:.2f} ms, {late:.2f} ms"


def _fill(site: Site, games: int) -> dict[str, str]:
    """Returns the cookies of a regular visitor."""
    with site.visitor() as regular:
        populate(site, "give_games", regular.start().split("/")[2], _OWN_GAMES)
    populate(site, "fill_to", games)
    return regular.cookies


def _milliseconds(request: Callable[[], object]) -> float:
    began = time.perf_counter()
    request()
    return (time.perf_counter() - began) * 1000


def _turn_times(visitor: Visitor, board: str) -> Iterator[float]:
    game, version = visitor.start(board=board, computers=3), 0
    while True:
        began = time.perf_counter()
        version, is_last, _ = visitor.roll(game, version)
        if is_last:
            return
        yield (time.perf_counter() - began) * 1000


def _timings(site: Site, cookies: dict[str, str]) -> dict[str, float]:
    """Medians. The turns are a stranger's, so that the regular's own games stay the same."""
    times: dict[str, list[float]] = {name: [] for name in ("Turn", *_PAGES)}
    with site.visitor() as stranger, site.visitor() as regular:
        regular.cookies = cookies
        while len(times["Turn"]) < _REPEATS * 5:
            times["Turn"] += _turn_times(stranger, "jungle")
        for _ in range(_REPEATS):
            for name, path in _PAGES.items():
                times[name].append(_milliseconds(partial(_fetch, regular, path)))
    return {name: median(values) for name, values in times.items()}


def _fetch(visitor: Visitor, path: str) -> None:
    visitor.get(path).expect(200)


def _early_and_late_turns(visitor: Visitor) -> tuple[float, float]:
    """The ten turns from each, over games that last so long."""
    early: list[float] = []
    late: list[float] = []
    while len(late) < _LONG_GAMES * _TURNS_TIMED:
        times = list(islice(_turn_times(visitor, "slog"), _LATE_TURN + _TURNS_TIMED))
        early += times[:_TURNS_TIMED]
        late += times[_LATE_TURN:]
    return median(early), median(late)
