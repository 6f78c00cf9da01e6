"""Who lives in the Forest. Each stands on the origin, at most 65 high, and looks left or at us."""

from game.painting.themes.forest.trees import BARK, stump
from game.painting.themes.forest.undergrowth import SCARLET, cone, toadstool
from game.painting.tools.colours import GOLD, INK, WHITE, darker, lighter, mix
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import arc, blob, corners, curve, oval, petal, twin

_CREAM = "#fff0d6"
_PINK = "#ffb4b0"


def _fox(pen: Pen) -> None:
    fur, sock = "#f07a28", "#4a2c28"
    pen.solid(blob("6,-1 22,-1 34,-12 36,-28 28,-41 28,-41 20,-28 16,-16 6,-12"), fur, 0.9)
    pen.fill(blob("28,-41 28,-41 35,-30 35.6,-21 31,-26 28,-22 25,-27 20.5,-27"), _CREAM)
    pen.solid(twin("0,-36 9,-30 15,-12 13,-1 0,0"), fur, 0.9)
    pen.fill(twin("0,-32 7.5,-28 5,-17 0,-11"), _CREAM)
    for side in pen.both_sides():
        side.line(corners("5,-14 4.5,-5"), darker(fur, 0.2), 4.6)
        side.line(corners("4.5,-6 4.5,-1"), sock, 4.6, 5.6)
    head = pen.at(0, -40, turn=-8)
    for side in head.both_sides():
        side.at(9, -5, turn=20).inked(petal(21, 13, 0.6), fur, 0.8)
        side.at(9.6, -7, turn=20).fill(petal(15, 6.5, 0.6), sock)
    head.solid(twin("0,-13 11,-10 16,-2 21,3 21,3 11,10 0,14"), fur, 0.9)
    for side in head.both_sides():
        side.fill(blob("0,13.6 0,13.6 3,5 10,1 20,3 20,3 11,9.6"), _CREAM)
        _eye(side, 7, -1.5)
        _cheek(side, 11.5, 5, _CREAM)
    head.fill(oval(0, 9.5, 3, 2.3), INK)


def _hedgehog(pen: Pen) -> None:
    spines, face = "#7d5638", "#f6d8a8"
    for x in (-8, 12):
        pen.inked(oval(x, -1, 4.5, 2.4), darker(face, 0.3), 0.6)
    for reach, shade in ((15, darker(spines, 0.2)), (9, spines), (2, lighter(spines, 0.2))):
        for turn in range(-52, 110, 17):
            pen.at(4, -8, turn=turn).at(0, 3 - reach).inked(petal(14, 7.5, 0.6), shade, 0.5)
    pen.solid(blob("-27,-11 -17,-13 -10,-20 -3,-15 0,-6 6,-2 -10,-1 -20,-5"), face, 0.7)
    pen.inked(oval(-5, -17, 3), face, 0.5)
    pen.dot(-26.5, -10.5, 2.4, INK)
    _eye(pen, -14, -11.5, 1.8)
    _cheek(pen, -10, -6.5, face)
    pen.line(curve("-21,-6.5 -18,-5.5 -15.5,-6.5"), INK, 0.7)
    pen.solid(oval(9, -32, 6.5, 6), SCARLET, 0.6)
    pen.at(9, -37, turn=40).inked(petal(8, 4.4), "#62b347", 0.4)


def _hare(pen: Pen) -> None:
    fur = "#cfb59a"
    pen.inked(oval(15, -7, 5.5), WHITE, 0.6)
    pen.solid(twin("0,-28 9,-23 14,-9 10,0 0,0"), fur, 0.8)
    pen.fill(oval(0, -11, 7, 9), _CREAM)
    head = pen.at(0, -32, turn=6)
    for x, turn in ((-4.5, -12), (4.5, 20)):
        head.at(x, -6, turn=turn).inked(petal(27, 10, 1.2), fur, 0.8)
        head.at(x, -6, turn=turn).fill(petal(22, 4.8, 1.3), _PINK)
    head.solid(twin("0,-11 9,-7 13,3 8,9.5 0,10.5"), fur, 0.8)
    for side in head.both_sides():
        side.dot(2.4, 5, 3.4, _CREAM)
        _eye(side, 5.5, -1.5)
        _cheek(side, 8.6, 4, fur)
    head.fill(twin("0,1.4 2.2,1.8 0,4.6"), "#d8687a")
    for side in pen.both_sides():
        side.inked(oval(9, -1, 6.5, 3.2), _CREAM, 0.6)
        side.at(5, -17, turn=25).inked(oval(0, 0, 2.6, 4.6), fur, 0.5)


def _squirrel(pen: Pen) -> None:
    fur = "#d9672c"
    stump(pen.at(0, 0, 0.9))
    pen = pen.at(-2, -18, 0.92)
    tail = blob("4,-1 18,-5 25,-18 23,-31 30,-34 27,-45 15,-47 7,-37 9,-22 5,-12")
    pen.solid(tail, lighter(fur, 0.12), 0.8)
    pen.line(curve("13,-8 18,-19 15,-33 20,-41"), lighter(fur, 0.45), 1, 3)
    pen.solid(blob("-9,-2 -10,-15 -4,-24 5,-17 10,-5 4,0"), fur, 0.8)
    pen.fill(oval(-6, -10, 3.8, 8), _CREAM)
    pen.inked(oval(-4, 0, 6.5, 2.2), fur, 0.6)
    for x, turn in ((-8, -8), (-2, 14)):
        pen.at(x, -32, turn=turn).inked(petal(13, 6, 0.6), fur, 0.6)
    pen.solid(blob("-19,-25 -13,-33 -4,-35 2,-28 -2,-21 -12,-20"), fur, 0.8)
    _eye(pen, -9, -28)
    pen.dot(-18.4, -25.4, 1.4, INK)
    cone(pen.at(-11, -5, 0.8, -75).at(9, 0))
    pen.line(curve("-2,-15 -7,-12 -12,-13"), darker(fur, 0.2), 3.4)


def _owl(pen: Pen) -> None:
    plumage = "#a8754a"
    stump(pen.at(0, 0, 0.9))
    pen = pen.at(0, -18)
    pen.solid(twin("0,-37 8,-38 15,-43 15,-43 15,-30 16,-14 10,-2 0,0"), plumage, 0.9)
    pen.fill(oval(0, -10, 9.5, 9.5), _CREAM)
    for x, y in ((-4, -14), (4, -14), (0, -10), (-4, -6), (4, -6)):
        pen.line(arc(x, y, 1.9, 20, 160), plumage, 0.9)
    for side in pen.both_sides():
        side.at(14, -22, turn=178).inked(petal(20, 8, 0.8), darker(plumage, 0.25), 0.5)
        side.dot(6.6, -27, 7.6, _CREAM)
        side.dot(6.4, -27, 5, GOLD)
        _eye(side, 6.4, -27, 3.3)
        side.inked(oval(4.5, 0, 3.2, 1.8), GOLD, 0.5)
    pen.inked(corners("-2.4,-24 2.4,-24 0,-18"), "#f08a2c", 0.4)


def _bear(pen: Pen) -> None:
    fur, muzzle = "#94603c", "#ecc896"
    pen.solid(twin("0,-38 14,-33 21,-14 16,-1 0,0"), fur)
    pen.fill(oval(0, -15, 11, 12), lighter(fur, 0.3))
    pen.solid(twin("0,-23 7,-23 9,-14 6,-6 0,-6"), "#f2b234", 0.7)
    pen.inked(oval(0, -23, 7.5, 2.4), "#ffe27a", 0.6)
    head = pen.at(0, -45, turn=7)
    for side in head.both_sides():
        side.inked(oval(12.5, -12, 6), fur)
        side.dot(12.5, -12, 3.2, muzzle)
    head.solid(twin("0,-15 12,-11 17.5,1 12,12 0,14.5"), fur)
    head.fill(oval(0, 5.5, 7.5, 6.2), muzzle)
    head.fill(twin("0,1 3.4,1.8 0,5.6"), INK)
    for side in head.both_sides():
        _eye(side, 7, -2.5)
        _cheek(side, 11.5, 4, fur)
        side.line(curve("0,5 0.6,7.6 2.6,8.4 4,7.4"), INK, 0.8)
    for side in pen.both_sides():
        side.at(12.5, -21, turn=40).solid(oval(0, 0, 4.8, 9), fur, 0.7)
        side.solid(oval(16, -5, 7, 7.5), fur, 0.8)
        side.fill(oval(16, -3.6, 3.8, 3.4), muzzle)


def _fawn(pen: Pen) -> None:
    coat = "#d48f4a"
    for leg, shade in (("-3,-22 -2,-10 -3,-1", 0.3), ("15,-22 16,-11 14,-1", 0.3)):
        _leg(pen, leg, darker(coat, shade))
    for leg in ("-8,-22 -9,-10 -9,0", "19,-23 22,-11 21,0"):
        _leg(pen, leg, coat)
    pen.at(21, -30, turn=40).inked(petal(11, 6), _CREAM, 0.6)
    pen.solid(blob("-13,-24 -15,-42 -6,-44 -2,-34 16,-34 24,-27 19,-18 -4,-17"), coat, 0.8)
    pen.fill(oval(-11, -29, 2.8, 7), _CREAM)
    for x, y in ((3, -30), (9, -31), (15, -29.5), (6, -25.5), (12.5, -25), (18.5, -25)):
        pen.dot(x, y, 1.3, _CREAM)
    head = pen.at(-12, -48, turn=-8)
    for side in head.both_sides():
        side.at(6, -5, turn=52).inked(petal(16, 8.5, 0.9), coat, 0.7)
        side.at(7, -6, turn=52).fill(petal(12, 4.2, 0.9), _PINK)
    head.solid(twin("0,-10 8,-7 10,1 5,9 0,12"), coat, 0.8)
    head.fill(oval(0, 7.6, 4.4, 3.8), _CREAM)
    head.fill(oval(0, 6.4, 2.3, 1.7), INK)
    for side in head.both_sides():
        _eye(side, 5, -0.5, 2.2)


def _moose(pen: Pen) -> None:
    coat, antler = "#7f5a44", "#f3dcaa"
    for leg in ("0,-20 1,-10 0,-1", "19,-20 20,-10 18,-1"):
        _leg(pen, leg, darker(coat, 0.3), 5.4)
    for leg in ("-7,-20 -8,-10 -8,0", "25,-21 27,-10 26,0"):
        _leg(pen, leg, coat, 5.4)
    pen.solid(blob("-14,-24 -10,-39 2,-41 22,-36 31,-27 25,-15 -4,-14"), coat, 0.9)
    head = pen.at(-13, -41, turn=5)
    for side in head.both_sides():
        palm = "4,-8 11,-13 11,-21 14,-22 16,-16 18,-24 21,-24 22,-16 26,-21 28,-19 24,-9 13,-7"
        side.inked(blob(palm), antler, 0.7)
        side.at(7, -3, turn=85).inked(petal(11, 6), coat, 0.6)
    head.solid(oval(0, -1, 9, 10), coat, 0.8)
    head.solid(oval(-1, 10, 11, 8.5), lighter(coat, 0.3), 0.8)
    head.line(arc(-1, 8, 7, 50, 130), INK, 0.8)
    for side in head.both_sides():
        side.dot(4, -3, 3, WHITE)
        _eye(side, 3.8, -2.8, 1.9)
        side.fill(oval(4.4, 8, 1.3, 1.8), darker(coat, 0.7))


def _badger(pen: Pen) -> None:
    coat, stripe = "#8f929e", "#38323e"
    pen.solid(twin("0,-28 12,-24 17,-10 13,-1 0,0"), coat, 0.9)
    pen.fill(oval(0, -11, 8, 9), lighter(coat, 0.45))
    toadstool(pen.at(15, -12, 1.15, 14))
    badger_face(pen.at(-2, -31, turn=-7))
    for side in pen.both_sides():
        side.fill(oval(9.5, -1, 6, 3.2), stripe)
    pen.line(curve("7,-18 11,-15 16,-17"), stripe, 5)
    pen.line(curve("-13,-19 -12,-14 -7,-12"), stripe, 5)


def badger_face(pen: Pen) -> None:
    stripe = "#38323e"
    for side in pen.both_sides():
        side.inked(oval(11, -9, 4.4), WHITE, 0.6)
        side.dot(11, -9, 2.8, stripe)
    pen.solid(twin("0,-12 10,-9 15,0 8,9 0,13"), WHITE, 0.8)
    for side in pen.both_sides():
        side.fill(blob("3.5,-11.4 9.5,-9 10,0 3.6,8.6 3,0"), stripe)
        side.dot(6.3, -0.5, 2.5, WHITE)
        _eye(side, 6.1, -0.3, 1.7)
    pen.fill(oval(0, 9.6, 3.2, 2.4), INK)


def duck(pen: Pen) -> None:
    """Afloat, about 28 high."""
    pen.fill(oval(1, 0, 21, 4), "#dcf6ff")
    pen.solid(blob("-13,-2 -12,-11 2,-12 12,-12 19,-16 19,-16 15,-3 2,1"), "#e6dccb", 0.7)
    pen.fill(oval(-8.5, -6, 4.8, 5.4), lighter(BARK, 0.05))
    pen.at(-2, -7, turn=84).inked(petal(15, 7, 0.7), "#a89680", 0.4)
    pen.inked(blob("-14,-20 -22,-17.5 -20,-15.5 -13,-15.5"), GOLD, 0.5)
    pen.fill(oval(-9, -12.5, 4.4, 2), WHITE)
    pen.solid(oval(-9.5, -19, 6.4), "#1f9a62", 0.7)
    _eye(pen, -11.5, -20, 1.4)


def duckling(pen: Pen) -> None:
    pen.fill(oval(0, 0, 10, 2.4), "#dcf6ff")
    pen.solid(blob("-6,-1 -4,-6 3,-6 8,-8 8,-8 6,-1 0,1"), "#ffdc4e", 0.5)
    pen.inked(corners("-7,-10.5 -11.5,-8.6 -7,-7.4"), "#f08a2c", 0.3)
    pen.solid(oval(-4, -9.5, 4), "#ffdc4e", 0.5)
    pen.dot(-5.2, -10.2, 0.9, INK)


def _leg(pen: Pen, line: str, colour: str, width: float = 4.4) -> None:
    leg = curve(line)
    pen.line(leg, darker(colour, 0.8), width + 1.5, 0.62 * width + 1.5)
    pen.line(leg, colour, width, 0.62 * width)
    pen.fill(oval(leg[-1].real, leg[-1].imag + 0.5, 0.52 * width, 1.9), "#40302c")


def _eye(pen: Pen, x: float, y: float, radius: float = 2.1) -> None:
    pen.fill(oval(x, y, radius, 1.12 * radius), INK)
    pen.dot(x - 0.25 * radius, y - 0.4 * radius, 0.36 * radius, WHITE)


def _cheek(pen: Pen, x: float, y: float, fur: str) -> None:
    pen.fill(oval(x, y, 2.6, 1.9), mix(fur, "#ff7f86", 0.55))


BY_THE_STREAM = (_fox, _hedgehog, _moose, _owl, _hare, _bear, _squirrel, _fawn, _badger)
BY_THE_PATH = (_moose, _bear, _fox, _fawn, _owl, _squirrel, _hare, _hedgehog, _badger)
IN_THE_GLADE = (_fawn, _squirrel, _bear, _hare, _owl)
