"""The Garden's squares, from the picnic blanket to the toadstool house."""

from game.painting.figures.marks import sunburst
from game.painting.figures.plants import flower, tuft
from game.painting.tools.canvas import Canvas
from game.painting.tools.colours import GOLD, WHITE, darker, lighter, mix
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Shape, blob, box, corners, curve, grown, oval, twin

_QUIET_SPOTS = ((28, -24), (-28, 28), (27, 29), (-4, 32), (12, -28))


def turf(pen: Pen, outline: Shape, colour: str, variant: int) -> None:
    pen.fill(outline * 1.01, mix(colour, "#5da244", 0.55))
    for step in range(5):
        pen.fill(outline * (0.985 - 0.035 * step), mix(colour, "#7dbb55", 0.2 - 0.05 * step))
    for blade in range(16):
        x, y = (blade * 47 + variant * 23) % 72 - 36, (blade * 29 + variant * 41) % 68 - 30
        shade = lighter(colour, 0.5) if blade % 2 else mix(colour, "#6fb04a", 0.25)
        pen.at(x, y, turn=blade * 13 % 40 - 20).line(corners("0,0 0,-5"), shade, 1.5, 0.5)


def strew(canvas: Canvas, x: float, y: float) -> None:
    first, second = canvas.random.sample(_QUIET_SPOTS, 2)
    canvas.put(tuft, x + first[0] + canvas.jitter(4), y + first[1] + 4, "#9ccc6c", size=0.9)
    sprig = canvas.random.choice((_daisies, _daisies, _clover, _primroses, _speedwell, None))
    if sprig:
        canvas.put(sprig, x + second[0] + canvas.jitter(3), y + second[1])


def arrow(pen: Pen) -> None:
    chevron = blob("-4,-6.5 -3,-7 6,-0.8 6,0.8 -3,7 -4,6.5 -2,0")
    pen.fill(grown(chevron, 1.3), "#5da244")
    pen.fill(chevron, WHITE)


def picnic_blanket(pen: Pen) -> None:
    pen = pen.at(0, 2, turn=-3)
    pen.inked(box(-47, -33, 47, 33, 5), "#ee6a62", 1.1)
    pen.fill(box(-44, -30, 44, 30, 3), WHITE)
    for column in range(9):
        for row in range(6):
            if threads := column % 2 + row % 2:
                check = pen.at(-44 + column * 88 / 9, -30 + row * 10)
                check.fill(corners("0,0 9.8,0 9.8,10 0,10"), mix(WHITE, "#f0685f", 0.3 * threads))
    for x, y in ((-38, 25), (39, -25)):
        flower(pen.at(x, y, 0.8), WHITE, 9)


def toadstool_house(pen: Pen) -> None:
    sunburst(pen, "#7fd0f7")
    pen = pen.at(8, 42, 0.95)
    pen.solid(oval(0, -2, 33, 6), "#62b347")
    pen.solid(twin("0,-42 17,-38 21,-16 19,-3 0,-1"), "#fff2d2")
    pen.inked(box(-8, -23, 8, -1.5, 8, 8, 1, 1), "#2f9ac9")
    pen.line(corners("0,-22 0,-2"), darker("#2f9ac9", 0.3), 0.8)
    pen.dot(4, -11, 1.4, GOLD)
    for side in pen.both_sides():
        side.inked(oval(14, -22, 3.2), "#ffd84d")
    pen.line(corners("4,-62 4,-84"), "#7a4a24", 1.8)
    pen.inked(blob("5,-84 5,-84 14,-83 25,-78 25,-78 14,-76 5,-73 5,-73"), "#2f9ac9", 0.7)
    pen.solid(twin("0,-66 18,-61 31,-46 33,-34 18,-31 0,-31"), "#ea3f3c", 1.2)
    for x, y, radius in (
        (-19, -44, 5),
        (-2, -55, 5.5),
        (17, -48, 5),
        (2, -39, 3.6),
        (26, -38, 2.6),
    ):
        pen.fill(oval(x, y, radius, 0.8 * radius), WHITE)
    for x, colour in ((-25, "#ff8fb1"), (26, WHITE)):
        flower(pen.at(x, -6, 0.6), colour)


def _daisies(pen: Pen) -> None:
    flower(pen.at(-3, -1, 0.6), WHITE, 8)
    flower(pen.at(7, 4, 0.42), WHITE, 8)


def _primroses(pen: Pen) -> None:
    for x, y, size in ((-5, 2, 0.38), (3, -3, 0.45), (7, 5, 0.3)):
        flower(pen.at(x, y, size), "#ffc4d4")


def _speedwell(pen: Pen) -> None:
    for x, y, size in ((-5, -2, 0.46), (5, 2, 0.36)):
        flower(pen.at(x, y, size), "#b4cfff")


def _clover(pen: Pen) -> None:
    pen.line(curve("0,0 1,5 4,8"), "#93c76b", 1.1)
    for side in pen.around(3):
        side.fill(twin("0,-5.6 2.4,-6.8 3.6,-4 0,0"), "#9fd076")
