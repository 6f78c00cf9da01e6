"""The last coat: uneven pigment, the grain of paper and light from the top left."""

import numpy as np
from PIL import Image, ImageChops

from game.painting.tools.canvas import Canvas

_MOTTLE = 5
_GRAIN_TILE = 256


def finished(canvas: Canvas) -> Image.Image:
    noise = np.random.default_rng(canvas.random.getrandbits(32))
    columns, rows = round(canvas.width / _MOTTLE), round(canvas.height / _MOTTLE)
    x, y = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows))
    light = 137 - 12 * ((x + 0.25) ** 2 + (y + 0.35) ** 2) + noise.normal(0, 3, x.shape)
    for patch, depth in ((3, 3.5), (11, 4.5)):
        blots = noise.normal(0, depth, (rows // patch + 2, columns // patch + 2))
        image = Image.fromarray(blots.astype(np.float32))
        light += np.asarray(image.resize((columns, rows), Image.Resampling.BICUBIC))
    wash = Image.fromarray(light.astype(np.uint8))
    wash = wash.resize(canvas.image.size, Image.Resampling.BILINEAR)
    tile = noise.normal(0, 3.2, (_GRAIN_TILE, _GRAIN_TILE)).round().astype(np.int8).view(np.uint8)
    grain = np.tile(tile, (wash.height // _GRAIN_TILE + 1, wash.width // _GRAIN_TILE + 1))
    coat = Image.fromarray(np.asarray(wash) + grain[: wash.height, : wash.width])
    return ImageChops.overlay(canvas.image, coat.convert("RGB"))
