"""A snake's body, and the parts of a face that every breed shares."""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from game.painting.curves import Point, length_of
from game.painting.geometry import faces_left
from game.painting.style import Breed, SnakeStyle
from game.painting.tools.canvas import SHADOW, SHADOW_FALL, Canvas
from game.painting.tools.colours import GOLD, INK, WHITE, darker, lighter, mix
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Floats, Shape, arc, curve, oval, ribbon, through
from game.painting.tools.tubes import Surface, paint_tube

TONGUE = "#e8304f"
MOUTH = "#701c34"


def paint_snakes(canvas: Canvas, curves: Sequence[Sequence[Point]], style: SnakeStyle) -> None:
    bodies = [through(points) for points in curves]
    breeds = [style.breeds[number % len(style.breeds)] for number in range(len(bodies))]
    # Snakes that would cover much of the picture go on a diet.
    cover = 2 * style.radius * sum(map(length_of, curves)) / (canvas.width * canvas.height)
    radius = style.radius * float(np.interp(cover, [0.14, 0.4], [1, 0.68]))
    shadows = [ribbon(body, 2 * _radii(body, radius)) + 4.5 * SHADOW_FALL for body in bodies]
    canvas.haze(shadows, SHADOW, 2.6, 0.34)
    for body, breed in zip(bodies, breeds, strict=True):
        if style.hood:
            _put_at_head(canvas, style.hood, body, breed)
        skin = partial(_skin, breed, _faces_left(body))
        paint_tube(
            canvas, body, _radii(body, radius), breed.skin, darker(breed.skin, 0.92), skin, 0.3
        )
    # Heads come last: a crowded board may hide a body, but never where a snake begins.
    for body, breed in zip(bodies, breeds, strict=True):
        _put_at_head(canvas, style.head, body, breed)


def eye(pen: Pen, skin: str, iris: str, lid: float = 0) -> None:
    """Of radius 10, looking right. `lid` is how many degrees of it are closed."""
    pen.dot(0, 0, 10.9, darker(skin, 0.9))
    pen.dot(0, 0, 9.7, "#d8dcea")
    pen.dot(-0.3, -0.7, 8.8, WHITE)
    pen.dot(2, 1, 6.4, iris)
    pen.dot(2.3, 1, 4.5, INK)
    pen.dot(0.2, -0.8, 2.1, WHITE)
    pen.dot(4.6, 3.6, 1, WHITE)
    if lid:
        cover = arc(0, 0, 9.9, 270 - lid / 2, 270 + lid / 2)
        pen.fill(cover, lighter(skin, 0.12))
        pen.line(cover[[0, -1]], darker(skin, 0.95), 1.7)


def tongue(pen: Pen) -> None:
    """Flicks out to the right."""
    for colour, extra in ((darker(TONGUE, 0.6), 1.2), (TONGUE, 0)):
        pen.line(curve("0,0 6,3.5 12,3 17,4"), colour, 3.8 + extra, 2.8 + extra)
        pen.line(curve("17,4 21,2.5 24,-1"), colour, 2.6 + extra, 0.7 + extra)
        pen.line(curve("17,4 20,7 24,9"), colour, 2.6 + extra, 0.7 + extra)


def nostril(pen: Pen, x: float, y: float, skin: str) -> None:
    pen.fill(oval(x, y, 1.1, 1.5), darker(skin, 0.9))


def _put_at_head(
    canvas: Canvas, part: Callable[[Pen, Breed, int], None], body: Shape, breed: Breed
) -> None:
    x, y, left = body[0].real, body[0].imag, _faces_left(body)
    neck = -_neck_turn(body) if left else _neck_turn(body)
    canvas.put(part, x + 7 * left, y + 2 * left, breed, neck, flip=left, lift=1.6)


def _neck_turn(body: Shape) -> int:
    """Degrees clockwise from straight down."""
    return round(math.degrees(cmath.phase((body[8] - body[0]) / 1j)))


def _faces_left(body: Shape) -> bool:
    return faces_left((body[0].real, body[0].imag), (body[-1].real, body[-1].imag))


def _radii(body: Shape, radius: float) -> Floats:
    length = abs(body[1] - body[0]) * len(body)
    reached = np.linspace(0, length, len(body))
    stoutest = radius * np.interp(length, [100, 450], [0.76, 1.14])
    neck = 1 - 0.24 * np.exp(-((reached / 60) ** 2))
    tail = np.sin(np.pi / 2 * np.minimum(1, (length - reached) / min(0.5 * length, 190)))
    return np.asarray(2.2 + (stoutest - 2.2) * neck * tail**0.9)


def _skin(breed: Breed, left: bool, surface: Surface) -> None:
    if not left:
        surface.across[:] *= -1
    breed.pattern(surface, breed)
    row = np.floor(surface.across / 0.3)
    sideways = surface.across / 0.3 - row - 0.5
    lengthways = surface.along / 0.42 + row / 2 + 2 * sideways**2
    surface.stain(lighter(breed.skin, 0.7), 0.15 * (lengthways - np.floor(lengthways)) ** 2)
    edge = 0.46 - surface.across
    surface.fill(darker(breed.skin, 0.55), edge - 0.07)
    surface.fill(mix(breed.belly, GOLD, 0.2), edge)
    surface.fill(darker(breed.belly, 0.4), np.maximum(edge, surface.repeat(0.55) - 0.035), 0.8)
