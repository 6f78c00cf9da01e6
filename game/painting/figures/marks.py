"""The pictures on event squares. They are the same in every theme, to be learnt once."""

from game.painting.tools.colours import INK, WHITE, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import arc, blob, box, corners, curve, joined, oval, scallops, star

EXTRA_TURN_TILE = "#c4eef4"
MISS_TURN_TILE = "#ddd2f6"


def extra_turn(pen: Pen) -> None:
    """A die inside an arrow that comes round again."""
    pen.inked(scallops(33, 2.5, 16), WHITE)
    pen.solid(oval(0, 0, 28.5), "#129fc4", ink=0)
    pen.line(arc(0, 0, 21.5, 15, 305), "#ffe45e", 2.5, 6)
    pen.at(turn=305).fill(corners("13,-2 30,-2 20,12"), "#ffe45e")
    die = pen.at(turn=-14)
    die.inked(box(-11.5, -11.5, 11.5, 12.5, 4.5), "#cfe3ee")
    die.fill(box(-11.5, -11.5, 11.5, 10.5, 4.5), WHITE)
    for x, y in ((-6, -6), (6, -6), (0, 0), (-6, 6), (6, 6)):
        die.dot(x, y - 0.5, 2.4, "#e0383e")


def miss_turn(pen: Pen) -> None:
    """A sleeping moon."""
    pen.inked(scallops(33, 2.5, 16), WHITE)
    pen.solid(oval(0, 0, 28.5), "#4d3fa6", ink=0)
    moon = "-3,-21 -3,-21 -16,-14 -22,1 -15,17 1,22 14,16 19,8 19,8 7,9 -2,3 -6,-9"
    pen.inked(blob(moon), "#ffe27a", 0.6)
    pen.line(arc(-12, 0, 3.6, 20, 160), INK, 1.4)
    pen.line(curve("-7,13 -3,15 1,14"), INK, 1.3)
    pen.dot(-13, 9, 2.8, "#ffa987")
    for x, y, size in ((5, -3, 0.75), (12, -13, 1.05)):
        for stroke in ("-4,-4 4,-4", "4,-4 -4,4", "-4,4 4,4"):
            pen.at(x, y, size, -10).line(corners(stroke), WHITE, 2.3)
    pen.at(21, 0).fill(star(3.6, 1.3, 4), "#ffe27a")


def sunburst(pen: Pen, sky: str) -> None:
    """Golden rays about a disc of sky, which stands behind the prize on the last square."""
    pen.at(turn=9).inked(star(55, 40, 20), "#ffb62e", 0.6)
    pen.inked(star(57, 38, 20), "#ffe468", 0.6)
    pen.inked(oval(0, 0, 43), "#fff3b0", 0.7)
    pen.dot(0, 0, 40, sky)
    for side in pen.around(14):
        side.fill(joined(corners("0,0"), arc(0, 0, 40, 0, 12)), lighter(sky, 0.26))


def sparkle(pen: Pen) -> None:
    pen.fill(star(7, 1.7, 4), WHITE)
