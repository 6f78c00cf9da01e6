"""Outlines and lines as arrays of complex numbers, x + yj. Angles are degrees, clockwise."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.painting.curves import Point

Shape = NDArray[np.complex128]
Floats = NDArray[np.float64]

_STEPS = np.linspace(0, 1, 6, endpoint=False)[:, None] ** np.arange(4)
_CATMULL_ROM = _STEPS @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
_CIRCLE = np.exp(2j * np.pi * np.arange(36) / 36)
_CAP = np.exp(1j * np.pi * np.arange(1, 6) / 6)


def joined(*parts: Shape) -> Shape:
    return np.concatenate(parts)


def through(points: Iterable[Point]) -> Shape:
    return np.array([complex(x, y) for x, y in points])


def corners(points: str) -> Shape:
    """Straight lines through points written as in SVG: "0,0 10,5"."""
    return np.array(points.replace(",", " ").split(), dtype=np.float64).view(np.complex128)


def blob(points: str) -> Shape:
    """A smooth closed outline. A point written twice is a sharp corner."""
    return smoothed(corners(points))


def smoothed(knots: Shape) -> Shape:
    return _spline(joined(knots[-1:], knots, knots[:2]))


def twin(points: str) -> Shape:
    """A blob that is its own mirror image, from its right half: top to bottom, ends on x = 0."""
    half = corners(points)
    return smoothed(joined(half, -half[-2:0:-1].conj()))


def curve(points: str) -> Shape:
    knots = corners(points)
    return joined(_spline(joined(knots[:1], knots, knots[-1:])), knots[-1:])


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    return np.asarray(x + _CIRCLE.real * across + 1j * (y + _CIRCLE.imag * (down or across)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    """0 degrees is to the right of the centre and 90 is below it."""
    angles = np.linspace(start, end, 3 + int(abs(end - start) / 9))
    return np.asarray(complex(x, y) + radius * np.exp(1j * np.radians(angles)))


def box(left: float, top: float, right: float, bottom: float, *radii: float) -> Shape:
    """One radius for all the corners, or four, clockwise from the top left."""
    a, b, c, d = (radii * 4)[:4]
    return joined(
        arc(left + a, top + a, a, 180, 270),
        arc(right - b, top + b, b, 270, 360),
        arc(right - c, bottom - c, c, 0, 90),
        arc(left + d, bottom - d, d, 90, 180),
    )


def star(outer: float, inner: float, points: int) -> Shape:
    radii = np.tile([outer, inner], points)
    return np.asarray(-1j * radii * np.exp(1j * np.pi * np.arange(2 * points) / points))


def scallops(radius: float, depth: float, lobes: int) -> Shape:
    angles = np.linspace(0, 2 * np.pi, lobes * 8, endpoint=False)
    radii = radius - depth + depth * np.abs(np.cos(angles * lobes / 2))
    return np.asarray(radii * np.exp(1j * angles))


def petal(length: float, width: float, fullness: float = 1) -> Shape:
    """Grows up from the origin. Fullness above 1 moves its widest part towards the tip."""
    share = (1 - np.cos(np.linspace(0, np.pi, 12))) / 2
    side = width / 2 * np.sin(np.pi * share**fullness) - 1j * length * share
    return joined(side, -side[-2:0:-1].conj())


def headings(line: Shape) -> Shape:
    """The direction of travel at each point of a line, of length 1."""
    padded = joined(line[:1], line, line[-1:])
    steps = padded[2:] - padded[:-2]
    return steps / (np.abs(steps) + 1e-9)


def ribbon(line: Shape, widths: float | Floats) -> Shape:
    """The outline of a stroke with round ends."""
    aside = headings(line) * widths * -0.5j
    tip, root = line[-1] + aside[-1] * _CAP, line[0] - aside[0] * _CAP
    return joined(line + aside, tip, (line - aside)[::-1], root)


def grown(shape: Shape, distance: float) -> Shape:
    padded = joined(shape[-1:], shape, shape[:1])
    steps = padded[2:] - padded[:-2]
    outwards = -1j if np.vdot(shape, steps).imag > 0 else 1j
    return shape + outwards * distance * steps / (np.abs(steps) + 1e-9)


def _spline(knots: Shape) -> Shape:
    spans = np.array([knots[:-3], knots[1:-2], knots[2:-1], knots[3:]])
    return np.asarray((_CATMULL_ROM @ spans).T.ravel())
