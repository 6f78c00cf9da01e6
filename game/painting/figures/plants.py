"""Plants that grow in more than one theme. Each grows upwards from the origin."""

from game.painting.tools.colours import GOLD, darker, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import arc, corners, curve, joined, oval, petal, scallops


def leaf(pen: Pen, colour: str, length: float = 24, width: float = 12) -> None:
    blade = petal(length, width, 0.85)
    pen.inked(blade, colour, 0.6)
    pen.fill(blade[:12], lighter(colour, 0.16))
    pen.line(corners(f"0,0 0,{-0.85 * length}"), lighter(colour, 0.42), width / 13, 0.2)


def flower(pen: Pen, colour: str, petals: int = 5, heart: str = GOLD) -> None:
    """Seen from above, of radius 10."""
    shape = oval(0, -5.8, 20 / petals, 4.4)
    for side in pen.around(petals):
        side.fill(shape * 1.07, darker(colour, 0.4))
        side.fill(shape, colour)
    pen.dot(0, 0, 3.7, darker(heart, 0.3))
    pen.dot(-0.3, -0.4, 3, heart)
    pen.dot(-1, -1.1, 1, lighter(heart, 0.6))


def pompom(pen: Pen, colour: str) -> None:
    """A rose or a marigold, of radius 10."""
    pen.inked(scallops(10, 2, 7), darker(colour, 0.12), 0.6)
    pen.at(-0.3, -0.4, turn=25).inked(scallops(7, 1.5, 6), colour, 0.35)
    pen.at(-0.5, -0.7).inked(scallops(4, 1, 5), lighter(colour, 0.3), 0.35)
    pen.dot(-0.5, -0.7, 1.3, darker(colour, 0.3))


def tuft(pen: Pen, colour: str) -> None:
    for blade in ("-2,0 -4,-5 -7,-8", "0,0 0,-6 1,-11", "2,0 4,-4 7,-7"):
        pen.line(curve(blade), colour, 2, 0.4)


def lily_pad(pen: Pen, colour: str) -> None:
    pad = joined(arc(0, 0, 14, 65, 395), corners("1,1"))
    flattened = pad.real + 0.45j * pad.imag
    pen.inked(flattened + 1j, darker(colour, 0.3), 0.5)
    pen.fill(flattened, colour)
    pen.fill(oval(-4, -2, 6, 2), lighter(colour, 0.2))


def lotus(pen: Pen, colour: str) -> None:
    """Seen from the side, about 26 high."""
    for turn, length, paleness in ((78, 21, 0), (52, 24, 0.12), (26, 26, 0.28), (0, 27, 0.45)):
        for side in pen.both_sides():
            part = side.at(turn=turn)
            part.inked(petal(length, 13, 1.1), lighter(colour, paleness), 0.55)
            part.fill(petal(0.72 * length, 7.5), lighter(colour, paleness + 0.32))


def ripple(pen: Pen, colour: str) -> None:
    pen.line(curve("-11,0 -6,-1.5 0,0.5 6,-1.5 11,0"), colour, 1.5, 0.9)
