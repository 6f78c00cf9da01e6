"""A pen notes down coloured outlines, which a canvas later turns into pixels."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.painting.tools.colours import darker, lighter
from game.painting.tools.shapes import Shape, grown, oval, ribbon

# Each coat of a rounded thing: how far it has shrunk towards the light, and how much paler it is.
_COATS = (
    *((0.045 * step, -0.24 + 0.06 * step) for step in range(5)),
    *((0.26 + 0.09 * step, 0.045 * step) for step in range(1, 7)),
)


@dataclass(frozen=True)
class Pen:
    marks: list[tuple[Shape, str]] = field(default_factory=list)
    origin: complex = 0
    stretch: complex = 1
    mirrored: bool = False

    def at(
        self, x: float = 0, y: float = 0, size: float = 1, turn: float = 0, flip: bool = False
    ) -> "Pen":
        """A pen that draws on the same sheet: mirrored, then turned, then moved."""
        sign = -1 if self.mirrored else 1
        origin = self.origin + self.stretch * complex(sign * x, y)
        stretch = self.stretch * cmath.rect(size, math.radians(sign * turn))
        return Pen(self.marks, origin, stretch, self.mirrored != flip)

    def around(self, count: int, first: float = 0) -> Iterator["Pen"]:
        return (self.at(turn=first + 360 * number / count) for number in range(count))

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, self.at(flip=True)

    def fill(self, shape: Shape, colour: str) -> None:
        self.marks.append((self._placed(shape), colour))

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self.fill(oval(x, y, radius), colour)

    def line(self, line: Shape, colour: str, width: float, last_width: float | None = None) -> None:
        widths = width if last_width is None else np.linspace(width, last_width, len(line))
        self.fill(ribbon(line, widths), colour)

    def inked(self, shape: Shape, colour: str, ink: float = 0.9) -> None:
        """A flat colour inside an outline of its own darker shade."""
        self.fill(grown(shape, ink), darker(colour, 0.6))
        self.fill(shape, colour)

    def solid(self, shape: Shape, colour: str, ink: float = 1) -> None:
        """A rounded thing, lit from the top left however the pen is turned."""
        if ink:
            self.fill(grown(shape, ink), darker(colour, 0.8))
        placed = self._placed(shape)
        light = placed.mean() - complex(0.15 * np.ptp(placed.real), 0.22 * np.ptp(placed.imag))
        for shrunk, tone in _COATS:
            coat = lighter(colour, tone) if tone > 0 else darker(colour, -tone)
            self.marks.append((placed + (light - placed) * shrunk, coat))

    def _placed(self, shape: Shape) -> Shape:
        return self.origin + self.stretch * (-shape.conj() if self.mirrored else shape)
