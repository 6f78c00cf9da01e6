"""What a grass snake wears, drawn about the middle of its head."""

from game.painting.figures.plants import flower
from game.painting.tools.colours import WHITE
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import arc, blob, box, oval

_STRAW = "#f7d377"
_RIBBON = "#ea3f4c"


def straw_hat(pen: Pen) -> None:
    hat = pen.at(7, -28, 0.92, -8)
    hat.solid(oval(0, 0, 22, 4.6), _STRAW, 0.8)
    hat.solid(box(-11, -13, 11, 0, 8, 8, 2, 2), _STRAW, 0.8)
    hat.fill(box(-11, -4.5, 11, 0, 1.5), _RIBBON)
    flower(hat.at(7, -4, 0.45), WHITE, 8)


def bow_tie(pen: Pen) -> None:
    knot = pen.at(-7, 21, turn=22)
    for side in knot.both_sides():
        side.inked(blob("0,0 11,-7 13,0 11,7"), "#ffd447", 0.8)
        side.dot(8, -1.5, 1.5, _RIBBON)
    knot.inked(oval(0, 0, 3), "#ffd447", 0.8)


def spectacles(pen: Pen) -> None:
    pen.line(arc(15, -17, 10, -130, 110), _RIBBON, 2.2)
    pen.line(arc(0, -14, 11.5, 0, 360), _RIBBON, 2.4)


def daisy(pen: Pen) -> None:
    flower(pen.at(-15, -7, 0.95), WHITE, 9)
