"""Ways of setting things out in the parts of the picture that have no squares."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, pairwise

from game.painting.geometry import STRIP
from game.painting.style import Plot
from game.painting.tools.canvas import Canvas, spread
from game.painting.tools.pen import Pen


def rim(canvas: Canvas, inset: float, step: float) -> Iterator[tuple[float, float, int]]:
    """Places along the top and down both sides, each with the turn that points inwards."""
    for x in spread(inset, canvas.width - inset, step):
        yield x, inset, 180
    for y in spread(inset, canvas.height - STRIP, step)[1:]:
        yield inset, y, 90
        yield canvas.width - inset, y, 270


def slots(plot: Plot, step: float) -> list[float]:
    """The middles of equal parts of the plot, each about `step` wide."""
    return [(left + right) / 2 for left, right in pairwise(spread(plot.left, plot.right, step))]


def line_up(
    canvas: Canvas, plot: Plot, cast: Sequence[Callable[[Pen], None]], above: float, step: float
) -> None:
    """Stand the cast in a row. A narrow plot has room for only the first few."""
    for x, figure in zip(slots(plot, step), cycle(cast)):
        canvas.put(figure, x, plot.bottom - above, lift=1.5)
