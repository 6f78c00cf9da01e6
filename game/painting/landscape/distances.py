"""How far each part of the picture is from a line, and the bands of colour that follow from it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from game.painting.tools.canvas import Canvas
from game.painting.tools.colours import channels
from game.painting.tools.shapes import Floats, Shape

Band = tuple[float, str, float]  # a distance, and the colour and its strength there

_GRAIN = 5
_FAR = 120
_DEEPEST, _LEVELS_A_UNIT = -64, 2.5


class Distances:
    """To the nearest edge of any disc added: below 0 inside one, and never above 120."""

    def __init__(self, width: float, height: float) -> None:
        across, down = (np.arange(_GRAIN / 2, side, _GRAIN) for side in (width, height))
        self.points: Shape = across + 1j * down[:, None]
        self.values: Floats = np.full(self.points.shape, float(_FAR))

    def add(self, centres: Shape, radii: float | Floats) -> None:
        for centre, radius in np.broadcast(centres, radii):
            near = _span(centre.imag, radius + _FAR), _span(centre.real, radius + _FAR)
            part = self.values[near]
            np.minimum(part, np.abs(self.points[near] - centre) - radius, out=part)

    def at(self, x: float, y: float) -> float:
        rows, columns = self.values.shape
        row, column = int(y // _GRAIN), int(x // _GRAIN)
        return float(self.values[min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)])


def paint_bands(
    canvas: Canvas, centres: Shape, radii: float | Floats, bands: Sequence[Band], wobble: float = 2
) -> None:
    """A path, a stream or a pond: whatever discs at these centres cover, with an uneven edge.

    `bands` run outwards, from -64 to 38 units beyond that edge, each fading into the next.
    """
    distances = Distances(canvas.width, canvas.height)
    distances.add(centres, radii)
    uneven = distances.values + wobble * _blots(canvas, 28, distances.values.shape)
    levels = np.clip((uneven - _DEEPEST) * _LEVELS_A_UNIT, 0, 255).round().astype(np.uint8)
    layer = Image.fromarray(levels).resize(canvas.image.size, Image.Resampling.BILINEAR)
    layer.putpalette(_palette(bands), "RGBA")
    layer = layer.convert("RGBA")
    canvas.image.paste(layer, mask=layer)


def dapple(canvas: Canvas, colour: str, patch: float, strength: float) -> None:
    """Soft patches of colour, about `patch` across, over all that is painted so far."""
    shape = round(canvas.height / _GRAIN), round(canvas.width / _GRAIN)
    cover = np.clip(0.3 + 0.6 * _blots(canvas, patch, shape), 0, 1) * 255 * strength
    mask = Image.fromarray(cover.astype(np.uint8))
    canvas.image.paste(colour, mask=mask.resize(canvas.image.size, Image.Resampling.BILINEAR))


def _blots(canvas: Canvas, patch: float, shape: tuple[int, ...]) -> Floats:
    """Smooth noise, mostly between -1 and 1, spread over the picture in an array of this shape."""
    noise = np.random.default_rng(canvas.random.getrandbits(32))
    coarse = noise.normal(0, 0.7, (int(canvas.height / patch) + 2, int(canvas.width / patch) + 2))
    image = Image.fromarray(coarse.astype(np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BICUBIC), dtype=float)


def _span(middle: float, reach: float) -> slice:
    return slice(max(0, int((middle - reach) / _GRAIN)), max(0, int((middle + reach) / _GRAIN) + 1))


def _palette(bands: Sequence[Band]) -> bytes:
    distances = np.arange(256) / _LEVELS_A_UNIT + _DEEPEST
    stops = np.array([(at, *channels(colour), 255 * strength) for at, colour, strength in bands])
    parts = [np.interp(distances, stops[:, 0], part) for part in stops.T[1:]]
    return np.stack(parts, axis=1).astype(np.uint8).tobytes()
