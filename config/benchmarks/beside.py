"""The crowd's turns here and on another copy of Moksha, in alternate rounds."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from config.benchmarks.figures import spread
from config.benchmarks.players import Racer, racers_at, rate
from config.benchmarks.web import PLAYERS, scratch_site, second_database

_ROUNDS = 9
_SECONDS = 4


def run(source: Path | None, database_url: str = "") -> Iterator[tuple[str, str]]:
    if not (source and (source / "manage.py").exists()):
        raise RuntimeError("Name a folder that holds another release's source, with --source.")
    with (
        scratch_site(database_url) as here,
        scratch_site(second_database(database_url), source=source) as there,
        here.settled(),
        there.serving(),
        racers_at(here, PLAYERS) as ours,
        racers_at(there, PLAYERS) as theirs,
    ):
        _, *rounds = [  # the first is for warming up
            [rate(racers, Racer.take_turn, _SECONDS) for racers in (ours, theirs)]
            for _ in range(_ROUNDS + 1)
        ]
        yield "Turns a second here", f"{median(each[0] for each in rounds):,.0f}"
        yield "Turns a second there", f"{median(each[1] for each in rounds):,.0f}"
        yield "Here to there", spread([own / other for own, other in rounds])
        yield "Errors", str(sum(racer.errors for racer in ours + theirs))
