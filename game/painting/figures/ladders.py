"""Two round rails and the rungs between them, standing clear of the ground."""

import cmath
import math
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from game.painting.curves import Point
from game.painting.style import LadderStyle
from game.painting.tools.canvas import SHADOW, SHADOW_FALL, Canvas, spread
from game.painting.tools.colours import darker, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Shape, box, corners, ribbon, through
from game.painting.tools.tubes import paint_tube

_HALF_WIDTH = 17
_RUNG_GAP = 26
_OVERHANG = 8


def paint_ladders(canvas: Canvas, paths: Sequence[Sequence[Point]], style: LadderStyle) -> None:
    ladders = [through(path) for path in paths]
    shadows = [shape + 5 * SHADOW_FALL for ladder in ladders for shape in _outlines(ladder)]
    canvas.haze(shadows, SHADOW, 2.2, 0.42)
    for ladder, colour in zip(ladders, cycle(style.colours)):
        turn = math.degrees(cmath.phase(ladder[1] - ladder[0])) + 90
        for middle in _rungs(ladder):
            canvas.put(_rung, middle.real, middle.imag, colour, style.ink, turn=turn)
        for rail in _rails(ladder):
            radii = np.full(2, float(style.rail_radius))
            paint_tube(canvas, rail, radii, colour, style.ink, style.rail, style.gloss)
            if style.finial:
                canvas.put(style.finial, rail[1].real, rail[1].imag, turn=turn)
        for middle in _rungs(ladder):
            for joint in (middle - _aside(ladder), middle + _aside(ladder)):
                canvas.put(style.joint, joint.real, joint.imag, turn=turn)


def _upwards(ladder: Shape) -> complex:
    return complex((ladder[1] - ladder[0]) / abs(ladder[1] - ladder[0]))


def _aside(ladder: Shape) -> complex:
    return 1j * _HALF_WIDTH * _upwards(ladder)


def _rails(ladder: Shape) -> list[Shape]:
    middle = ladder + np.array([-_OVERHANG, _OVERHANG]) * _upwards(ladder)
    return [middle - _aside(ladder), middle + _aside(ladder)]


def _rungs(ladder: Shape) -> list[complex]:
    places = spread(8, abs(ladder[1] - ladder[0]) - 8, _RUNG_GAP)
    return [complex(ladder[0]) + place * _upwards(ladder) for place in places]


def _outlines(ladder: Shape) -> list[Shape]:
    rung = np.array([-1, 1]) * _aside(ladder)
    rungs = [ribbon(middle + rung, 5) for middle in _rungs(ladder)]
    return rungs + [ribbon(rail, 8) for rail in _rails(ladder)]


def _rung(pen: Pen, colour: str, ink: str) -> None:
    pen.fill(box(-_HALF_WIDTH, -4.6, _HALF_WIDTH, 4.6, 1), ink)
    pen.fill(box(-_HALF_WIDTH, -3.3, _HALF_WIDTH, 3.3, 1), darker(colour, 0.32))
    pen.fill(box(-_HALF_WIDTH, -3.3, _HALF_WIDTH, 1.2, 1), colour)
    pen.line(corners("-9,-1.6 9,-1.6"), lighter(colour, 0.45), 1.5)
