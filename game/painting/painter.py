"""A board's pictures, ready to serve."""

from io import BytesIO

from PIL import Image

from game.engine.board import Board
from game.painting.card import preview_card
from game.painting.scene import paint_scene
from game.painting.sizes import MOST_PHONE_BYTES, SIZES

_PHONE_QUALITIES = (68, 52, 36, 20, 8, 0)


def picture(board: Board, long_side: int) -> Image.Image:
    """The board without numbers or tokens, `long_side` pixels along its longer side."""
    return paint_scene(board, long_side)


def paint(board: Board) -> dict[str, bytes]:
    """A WebP for each of SIZES, and a JPEG "card" for link previews."""
    large = picture(board, SIZES["large"])
    phone = _shrunk(large, SIZES["phone"])
    card = BytesIO()
    preview_card(board, phone).save(card, "JPEG", quality=85)
    return {
        "large": _webp(large, 78),
        "phone": _light_webp(phone),
        "thumb": _webp(_shrunk(phone, SIZES["thumb"]), 76),
        "card": card.getvalue(),
    }


def _shrunk(image: Image.Image, long_side: int) -> Image.Image:
    width, height = (round(side * long_side / max(image.size)) for side in image.size)
    return image.resize((width, height), Image.Resampling.BICUBIC)


def _light_webp(image: Image.Image) -> bytes:
    for quality in _PHONE_QUALITIES:
        if len(data := _webp(image, quality)) <= MOST_PHONE_BYTES:
            break
    return data


def _webp(image: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    # Slower methods save a few per cent of the bytes for twice the time.
    image.save(file, "WEBP", quality=quality, method=2)
    return file.getvalue()
