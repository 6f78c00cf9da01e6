"""What the animals of the Jungle share: places to sit, and a way of looking."""

from game.painting.figures.plants import leaf
from game.painting.tools.colours import INK, WHITE
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import blob, curve, oval

FOAM = "#b8f5ec"


def boulder(pen: Pen) -> None:
    pen.solid(blob("-28,2 -24,-10 -6,-16 18,-13 29,0 14,5 -12,5"), "#8fa39a")


def eye(pen: Pen, x: float, y: float, radius: float, ring: str = WHITE) -> None:
    pen.dot(x, y, radius, ring)
    pen.dot(x, y, 0.64 * radius, INK)
    pen.dot(x - 0.22 * radius, y - 0.25 * radius, 0.24 * radius, WHITE)


def branch(pen: Pen) -> None:
    pen.fill(oval(-30, 4, 11, 3), FOAM)
    pen.line(curve("-30,0 -18,-11 8,-14 34,-12"), "#8a5830", 8, 4)
    leaf(pen.at(30, -12, turn=40), "#7fcf52", 18, 9)
