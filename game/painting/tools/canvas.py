"""The picture being painted, addressed in units rather than pixels."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.painting.tools.colours import channels
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Shape, joined

SHADOW = "#1c1430"
SHADOW_FALL = 0.6 + 1j


@dataclass(frozen=True)
class _Sprite:
    image: Image.Image
    corner: complex


class Canvas:
    def __init__(self, width: float, height: float, scale: float, colour: str, seed: str) -> None:
        self.width, self.height, self.scale = width, height, scale
        size = max(1, round(width * scale)), max(1, round(height * scale))
        self.image = Image.new("RGB", size, colour)
        self.random = Random(seed)
        self._sprites: dict[Hashable, _Sprite] = {}

    def put(
        self,
        motif: Callable[..., None],
        x: float,
        y: float,
        *details: Hashable,
        size: float = 1,
        turn: float = 0,
        flip: bool = False,
        lift: float = 0,
    ) -> None:
        """Paint `motif(pen, *details)`, with the shadow of a thing `lift` above the ground.

        A repeat that differs only in its place costs next to nothing.
        """
        key = motif, details, size, turn % 360, flip, lift
        if key not in self._sprites:
            pen = Pen().at(size=size * self.scale, turn=turn, flip=flip)
            motif(pen, *details)
            self._sprites[key] = _sprite(pen, lift * self.scale, 3 if self.scale < 3 else 2)
        sprite = self._sprites[key]
        corner = complex(x, y) * self.scale + sprite.corner
        self.image.paste(sprite.image, (round(corner.real), round(corner.imag)), sprite.image)

    def band(self, left: float, top: float, right: float, bottom: float, *colours: str) -> None:
        """An upright rectangle that fades through its colours from top to bottom."""
        x0, y0, x1, y1 = (round(edge * self.scale) for edge in (left, top, right, bottom))
        size = max(1, x1 - x0), max(1, y1 - y0)
        depths = np.linspace(0, len(colours) - 1, size[1])
        stops = np.array([channels(colour) for colour in colours]).T
        column = np.stack([np.interp(depths, range(len(colours)), stop) for stop in stops], -1)
        fade = Image.fromarray(column[:, None].astype(np.uint8))
        self.image.paste(fade.resize(size, Image.Resampling.NEAREST), (x0, y0))

    def haze(self, shapes: Sequence[Shape], colour: str, blur: float, strength: float) -> None:
        """Soft shadow or glow. It is worked out small, having no detail to lose."""
        if not shapes:
            return
        shrink = max(1, int(blur * self.scale / 1.3))
        fine = self.scale / shrink
        corner, size = _bounds(joined(*shapes) * fine, 3 * blur * fine)
        mask = Image.new("L", size)
        draw = ImageDraw.Draw(mask)
        for shape in shapes:
            draw.polygon(pixels(shape * fine - corner), round(255 * strength))
        mask = mask.filter(ImageFilter.GaussianBlur(blur * fine))
        mask = mask.resize((size[0] * shrink, size[1] * shrink), Image.Resampling.BILINEAR)
        self.image.paste(colour, (int(corner.real) * shrink, int(corner.imag) * shrink), mask)

    def jitter(self, most: float) -> float:
        return self.random.uniform(-most, most)


def spread(start: float, end: float, step: float) -> list[float]:
    """Places about `step` apart from start to end, both included."""
    count = max(1, round(abs(end - start) / step))
    return [start + (end - start) * number / count for number in range(count + 1)]


def pixels(shape: Shape) -> list[float]:
    flat: list[float] = shape.view(np.float64).tolist()
    return flat


def _bounds(points: Shape, margin: float) -> tuple[complex, tuple[int, int]]:
    left, top = math.floor(points.real.min() - margin), math.floor(points.imag.min() - margin)
    right, bottom = math.ceil(points.real.max() + margin), math.ceil(points.imag.max() + margin)
    return complex(left, top), (right - left + 1, bottom - top + 1)


def _sprite(pen: Pen, lift: float, oversample: int) -> _Sprite:
    corner, (width, height) = _bounds(joined(*(shape for shape, _ in pen.marks)), 1 + 2.6 * lift)
    sheet = Image.new("RGBA", (width * oversample, height * oversample))
    draw = ImageDraw.Draw(sheet)
    for shape, colour in pen.marks:
        draw.polygon(pixels((shape - corner) * oversample), channels(colour))
    image = sheet.reduce(oversample)
    if lift:
        cast = image.getchannel("A").filter(ImageFilter.BoxBlur(0.8 * lift))
        fall = SHADOW_FALL * lift
        shadow = Image.new("RGBA", image.size, (*channels(SHADOW), 0))
        shadow.paste((*channels(SHADOW), 88), (round(fall.real), round(fall.imag)), cast)
        image = Image.alpha_composite(shadow, image)
    return _Sprite(image, corner)
