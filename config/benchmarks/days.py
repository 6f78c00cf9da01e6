"""What picking the Daily's seed changes, and what it leaves alone."""

from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean

from config.benchmarks.figures import percentile, timed
from daily.race.seed_picker import Candidate, Qualities, judge, pick_seed
from game.boards import builtin_layout
from game.models import DAILY_BOARD_SLUG

_DAYS = 2000


def run() -> Iterator[tuple[str, str]]:
    board = builtin_layout(DAILY_BOARD_SLUG)
    firsts = [judge(board, f"{day}/0") for day in range(_DAYS)]
    picks = [timed(pick_seed, board, (f"{day}/{n}" for n in count())) for day in range(_DAYS)]
    before, after = _means(firsts), _means([picked for picked, _ in picks])
    for name in before:
        yield f"{name}: first candidates, picked", f"{before[name]:.2f}, {after[name]:.2f}"
    seconds = [seconds for _, seconds in picks]
    yield "Picking: median, worst", f"{percentile(seconds, 50):.2f} s, {max(seconds):.2f} s"


def _means(days: Sequence[Candidate]) -> dict[str, float]:
    means = {}
    for computers in (1, 2, 3):
        places = [day.places[computers - 1] for day in days]
        # Whoever comes last is not home, and gets no bonus.
        bonuses = [day.bonus * (day.places[computers - 1] <= computers) for day in days]
        means[f"Wins against {computers}, %"] = 100 * places.count(1) / len(days)
        means[f"Par bonus against {computers}"] = fmean(bonuses)
    for name in Qualities._fields:
        label = name.replace("_", " ").capitalize()
        means[label] = fmean(getattr(day.qualities, name) for day in days)
    return means
