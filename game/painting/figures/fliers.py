"""Small fliers, centred on the origin."""

from game.painting.tools.colours import GOLD, INK, WHITE, darker, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import blob, corners, curve, oval, petal


def butterfly(pen: Pen, colour: str) -> None:
    for side in pen.both_sides():
        side.inked(blob("0,0 9,2 10,9 4,10"), darker(colour, 0.15), 0.8)
        side.inked(blob("0,0 4,-9 13,-12 14,-4 8,1"), colour, 0.8)
        side.dot(9.5, -7, 2, WHITE)
        side.line(curve("0,-5 1,-10 3,-13"), INK, 0.7)
    pen.line(corners("0,-5 0,7"), INK, 2.8, 1.8)


def bee(pen: Pen) -> None:
    for turn in (-20, 25):
        pen.at(0, -2, turn=turn).inked(oval(0, -5, 2.8, 4.5), "#e8f7ff", 0.4)
    pen.inked(oval(0, 0, 6.5, 4.6), "#ffd447", 0.6)
    for x in (-0.5, 3):
        pen.line(corners(f"{x},-3.2 {x},3.2"), INK, 1.7)
    pen.dot(-4, -0.8, 0.8, INK)


def songbird(pen: Pen, colour: str) -> None:
    pen = pen.at(0, 5)
    pen.at(5, -5, turn=62).inked(petal(14, 6, 1.5), darker(colour, 0.25), 0.6)
    pen.inked(corners("-9,-15 -15,-12 -9,-10"), GOLD, 0.4)
    pen.solid(blob("-10,-12 -5,-19 2,-16 9,-9 6,-1 -3,1 -9,-4"), colour, 0.7)
    pen.fill(oval(-4, -4.5, 4.5, 4), lighter(colour, 0.7))
    pen.at(-1, -10, turn=118).inked(petal(11, 6, 0.7), darker(colour, 0.2), 0.4)
    pen.dot(-5, -13, 1.5, INK)
