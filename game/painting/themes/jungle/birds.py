"""The birds of the Jungle. Each stands on the origin, about 65 high."""

from game.painting.themes.jungle.riverside import FOAM, branch, eye
from game.painting.tools.colours import INK, darker
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import blob, corners, curve, oval, petal


def toucan(pen: Pen) -> None:
    branch(pen)
    pen.at(12, -22, turn=158).inked(petal(26, 11, 1.5), "#2f2a4a")
    pen.solid(blob("-7,-52 3,-62 15,-55 20,-35 14,-17 1,-18 -7,-33"), "#332c52")
    pen.fill(blob("-6,-52 2,-58 9,-52 7,-38 0,-30 -6,-36"), "#fff1b0")
    pen.inked(blob("-5,-49 -5,-49 -34,-47 -34,-47 -22,-42 -5,-43 -5,-43"), "#f2632a", 0.7)
    pen.inked(
        blob("-4,-58 -4,-58 -22,-60 -35,-53 -38,-44 -38,-44 -24,-48 -5,-48 -5,-48"), "#ffb32a"
    )
    pen.fill(blob("-29,-57 -29,-57 -35,-53 -38,-44 -38,-44 -30,-47 -30,-47"), "#e0383e")
    eye(pen, 2, -51, 3.8, "#38b6ff")
    for x in (3, 10):
        pen.line(corners(f"{x},-17 {x - 1},-12"), "#ffb32a", 3)


def parrot(pen: Pen) -> None:
    branch(pen.at(flip=True))
    pen.at(-4, -22, turn=200).inked(petal(28, 9), "#2f86e0")
    pen.inked(blob("9,-58 19,-55 20,-44 20,-44 14,-48 9,-47"), "#ffd98a", 1)
    pen.solid(blob("-10,-50 0,-63 11,-57 11,-42 10,-27 1,-17 -10,-26"), "#ee3d3d")
    for length, colour in ((30, "#2f86e0"), (21, "#ffd23c"), (12, "#ee3d3d")):
        pen.at(-2, -44, turn=196).inked(petal(length, 13, 0.7), colour, 0.6)
    eye(pen, 5, -53, 4)


def flamingo(pen: Pen) -> None:
    pink = "#ff86a8"
    pen.fill(oval(4, 3, 13, 3), FOAM)
    for leg in ("4,-20 4,-9 4,3", "8,-20 15,-11 4,-9"):
        pen.line(corners(leg), darker(pink, 0.35), 1.8)
    for colour, width in ((darker(pink, 0.8), 7.4), (pink, 5.6)):
        pen.line(curve("-5,-27 -14,-34 -7,-48 -9,-59"), colour, width)
    pen.solid(blob("-11,-27 0,-37 16,-34 27,-22 27,-22 10,-18 -4,-19"), pink)
    pen.at(0, -30, turn=108).inked(petal(21, 10, 0.7), "#ffb8cc", 0.5)
    pen.inked(blob("-17,-62 -25,-58 -27,-49 -27,-49 -21,-54 -16,-55"), "#fff1d0", 0.7)
    pen.line(corners("-25,-55 -26.5,-50"), INK, 3.4, 1.2)
    pen.solid(oval(-13, -59, 6.8, 6), pink, 0.7)
    eye(pen, -13.5, -60, 2.6)
