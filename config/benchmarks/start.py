"""From the command to the first page, once installed."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from config.benchmarks.site import MOKSHA, Site

_RUN = Path(__file__).parents[2] / "run"


def run() -> Iterator[tuple[str, str]]:
    with TemporaryDirectory(prefix="moksha-benchmark-") as folder:
        site = Site(Path(folder), command=[str(_RUN)] if _RUN.exists() else MOKSHA)
        site.run("--version")  # `./run` installs now, if it must
        yield "To the first page, with an empty data folder", f"{_seconds(site):.1f} s"
        yield "To the first page, later starts", f"{median(_seconds(site) for _ in range(5)):.1f} s"


def _seconds(site: Site) -> float:
    began = time.perf_counter()
    with site.serving(), site.visitor() as visitor:
        visitor.get("/").expect(200)
        return time.perf_counter() - began
