"""What a theme supplies for a trail to be painted in it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.painting.landscape.land import Land
from game.painting.tools.canvas import Canvas
from game.painting.tools.colours import darker, lighter, mix
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Shape, grown, oval

_Layer = Callable[[Canvas, Land], None]


def pebble(pen: Pen, outline: Shape, colour: str, variant: int) -> None:
    """Flat on top, so that a number and a word can be read on it."""
    side = mix(darker(colour, 0.5), "#6b5a48", 0.3)
    pen.fill(grown(outline + 3.5j, 1.2), darker(side, 0.6))
    pen.fill(grown(outline - 1.5j, 1.2), darker(side, 0.45))
    pen.fill(outline + 3.5j, side)
    pen.fill(outline - 1.5j, darker(colour, 0.14))
    pen.fill(outline * 0.965 - 0.7 - 2.6j, lighter(colour, 0.65))
    for step in range(4):
        pen.fill(outline * (0.93 - 0.07 * step) - 1.5j, lighter(colour, 0.07 * step))
    random = Random(variant)
    for point in random.sample(list(outline), 7):
        fleck = point * random.uniform(0.62, 0.84)
        pen.fill(oval(fleck.real, fleck.imag - 1, random.uniform(1, 2.4), 1), darker(colour, 0.16))


def _nothing(canvas: Canvas, land: Land) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class TrailStyle:
    """Painted in this order, on the theme's `ground` colour. The jumps and events come last.

    `distances.paint_bands` paints water, `distances.dapple` a lawn, and `scatter.scatter` the rest.
    """

    under_path: _Layer = _nothing  # ground, sky and water; `land.claim` what must stay clear
    path: str = "#ecd29a"
    verge: str = "#2f7a3a"  # the shade that the path's edge throws on the ground
    over_path: _Layer = _nothing  # bridges and the picture's border, beneath the stones
    colours: tuple[str, ...] = ("#fff6dc", "#d9f0b4")  # of the stones, taken in turn
    stone: Callable[[Pen, Shape, str, int], None] = pebble  # an outline, a colour and a variant
    scenery: _Layer = _nothing  # above the stones: trees, animals, a tunnel's arch
