"""Round bodies painted pixel by pixel, so that a pattern follows every bend."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.painting.tools.canvas import Canvas, pixels
from game.painting.tools.colours import channels
from game.painting.tools.shapes import Floats, Shape, headings, joined, ribbon

_TOWARDS_LIGHT = -0.5 - 0.86j


@dataclass(frozen=True)
class Surface:
    """A tube's pixels. Lengths are in radii, so a pattern shrinks where the tube tapers."""

    along: Floats
    across: Floats  # -1 to 1
    pixel: Floats
    colours: NDArray[np.float32]  # a row for each of red, green and blue

    def stain(self, colour: str, strength: Floats) -> None:
        paint = np.array(channels(colour), dtype=np.float32)[:, None]
        self.colours[:] += (paint - self.colours) * strength.astype(np.float32)

    def fill(self, colour: str, distance: Floats, strength: float | Floats = 1) -> None:
        """Colour the part where `distance` is negative."""
        self.stain(colour, np.clip(0.5 - distance / self.pixel, 0, 1) * strength)

    def repeat(self, period: float, shift: float = 0) -> Floats:
        """The distance along the tube to the nearest of a row of marks."""
        turns = self.along / period + shift
        return np.abs(turns - np.rint(turns)) * period


def paint_tube(
    canvas: Canvas,
    line: Shape,
    radii: Floats,
    colour: str,
    ink: str,
    pattern: Callable[[Surface], None],
    gloss: float,
) -> None:
    """`line` is evenly spaced, with a radius for each of its points."""
    line, radii = line * canvas.scale, radii * canvas.scale
    points, place = _covered_pixels(line, radii + 2)
    knots, forwards = np.arange(len(line)), headings(line)
    step = abs(line[1] - line[0])
    for _ in range(2):
        heading = np.interp(place, knots, forwards)
        ahead = ((points - np.interp(place, knots, line)) * heading.conj()).real
        place = np.clip(place + ahead / step, 0, len(line) - 1)
    radius = np.interp(place, knots, radii)
    offset = (points - np.interp(place, knots, line)) / radius
    along = np.interp(place, knots, np.cumsum(step / np.maximum(radii, 0.45 * radii.max())))
    base = np.repeat(np.array(channels(colour), dtype=np.float32)[:, None], len(points), 1)
    surface = Surface(along, (offset * heading.conj()).imag, 1 / radius, base)
    pattern(surface)
    _shade(surface, offset, gloss)
    inside = (1 - np.abs(offset)) * radius
    surface.fill(ink, (inside - 1.25 * canvas.scale) / radius)
    _lay(canvas, points, np.vstack([surface.colours, 255 * np.clip(inside + 0.5, 0, 1)]))


def _covered_pixels(line: Shape, radii: Floats) -> tuple[Shape, Floats]:
    """The pixels near the line, and roughly which of its points each lies beside."""
    forwards = headings(line)
    line = joined(
        line[:1] - forwards[0] * radii[0], line[1:-1], line[-1:] + forwards[-1] * radii[-1]
    )
    outline = ribbon(line, 2 * radii)
    corner = complex(int(outline.real.min()), int(outline.imag.min()))
    size = int(np.ptp(outline.real)) + 2, int(np.ptp(outline.imag)) + 2
    left, right = line - corner + 1j * forwards * radii, line - corner - 1j * forwards * radii
    sheet = Image.new("L", size)
    draw = ImageDraw.Draw(sheet)
    # One byte a pixel keeps a long tube cheap, but numbers no more than 255 slices.
    stride = len(line) // 255 + 1
    for number, first in enumerate(range(0, len(line) - 1, stride), start=1):
        part = slice(first, first + stride + 1)
        draw.polygon(pixels(joined(left[part], right[part][::-1])), number)
    slices = np.asarray(sheet).ravel()
    covered = np.flatnonzero(slices != 0)
    rows, columns = np.divmod(covered, size[0])
    return corner + 0.5 + 0.5j + columns + 1j * rows, (slices[covered] - 0.5) * stride


def _shade(surface: Surface, offset: Shape, gloss: float) -> None:
    facing = (offset * _TOWARDS_LIGHT.conjugate()).real
    shade = np.clip(0.3 * np.abs(offset) ** 3 - 0.26 * facing, 0, 1).astype(np.float32)
    surface.colours[:] *= 1 - shade * (1 - 0.5 * surface.colours / 255)
    surface.stain("#fffbe6", gloss * np.exp(-(np.abs(offset - 0.5 * _TOWARDS_LIGHT) ** 2) * 9))


def _lay(canvas: Canvas, points: Shape, rgba: Floats) -> None:
    columns, rows = np.floor(points.real).astype(int), np.floor(points.imag).astype(int)
    left, top = int(columns.min()), int(rows.min())
    sheet = np.zeros((rows.max() - top + 1, columns.max() - left + 1, 4), dtype=np.uint8)
    sheet[rows - top, columns - left] = rgba.T
    image = Image.fromarray(sheet)
    canvas.image.paste(image, (left, top), image)
