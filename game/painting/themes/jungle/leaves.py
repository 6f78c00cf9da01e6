"""Tropical leaves and flowers. Each grows upwards from the origin."""

from game.painting.figures.plants import leaf
from game.painting.tools.colours import darker, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import blob, corners, curve, oval, petal

_MONSTERA_HALF = (
    "0,-3 9,1 18,-5 20,-11 8,-11 8,-13 21,-15 20,-23 7,-19 7,-21 18,-27 14,-33 5,-27 4,-29 "
    "10,-36 0,-43 0,-43 0,-3"
)


def monstera(pen: Pen, colour: str) -> None:
    for side, shade in zip(pen.both_sides(), (colour, lighter(colour, 0.13)), strict=True):
        side.inked(blob(_MONSTERA_HALF), shade, 0.5)
        for vein in ("0,-7 15,-7", "0,-14 16,-18.5", "0,-22 12,-29"):
            side.line(corners(vein), lighter(colour, 0.35), 0.9, 0.3)
    pen.line(corners("0,2 0,-39"), lighter(colour, 0.45), 1.6, 0.4)


def frond(pen: Pen, colour: str) -> None:
    for step in range(8):
        joint = pen.at(0.12 * step**2, -5 - 5 * step, turn=2.6 * step)
        blade = petal(19 - 0.25 * (step - 1.5) ** 2, 4.8)
        joint.at(turn=58 - 5 * step).fill(blade, darker(colour, 0.12))
        joint.at(turn=5 * step - 58).fill(blade, lighter(colour, 0.1))
    pen.line(curve("0,0 1,-20 6,-41"), lighter(colour, 0.35), 1.5, 0.6)


def broad_leaf(pen: Pen, colour: str) -> None:
    leaf(pen, colour, 44, 22)
    for side in pen.both_sides():
        for step, reach in enumerate((8, 9, 7.5, 4.5)):
            side.at(0, -7 - 7 * step).line(
                corners(f"0,0 {reach},-7"), lighter(colour, 0.36), 0.9, 0.3
            )


def hibiscus(pen: Pen, colour: str) -> None:
    """Seen from above, of radius 15."""
    for side in pen.around(5):
        side.inked(blob("0,0 -7,-8 -6,-14 0,-15 7,-13 7,-6"), colour, 0.5)
        side.fill(oval(0, -11, 4, 2.6), lighter(colour, 0.2))
    for side in pen.around(5):
        side.fill(petal(9, 4.5, 0.7), darker(colour, 0.55))
    pen.line(curve("0,0 3,-4 8,-7"), "#fff0b0", 1.6)
    for x, y in ((8, -7), (10, -5.6), (7.5, -9.5), (10.3, -8.6)):
        pen.dot(x, y, 1.3, "#ffd83e")


def reeds(pen: Pen) -> None:
    for blade in ("-2,0 -6,-18 -14,-28", "2,0 6,-16 14,-24", "0,0 -1,-20 -5,-36"):
        pen.line(curve(blade), "#5cbd55", 3.4, 0.5)
    pen.line(curve("1,0 3,-20 5,-38"), "#3f9a43", 1.5)
    pen.line(corners("3.8,-26 4.7,-35"), "#8a4a26", 4.4)
