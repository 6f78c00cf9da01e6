"""Paint a board."""

from io import BytesIO

from PIL import Image, ImageDraw

from game.engine.board import Board
from game.painting.geometry import geometry_of
from game.painting.sizes import CARD_SIZE, SIZES


def picture(board: Board, long_side: int) -> Image.Image:
    geometry = geometry_of(board)
    scale = long_side / max(geometry.width, geometry.height)
    size = round(geometry.width * scale), round(geometry.height * scale)
    image = Image.new("RGB", size, "#5a9a48")
    draw = ImageDraw.Draw(image)
    for square in range(board.squares + 1):
        x, y = geometry.centre(square)
        draw.rectangle([v * scale for v in (x - 48, y - 48, x + 48, y + 48)], "#e6f2c4")
    for start, end in board.jumps.items():
        line = [(x * scale, y * scale) for x, y in geometry.path(start)]
        draw.line(line, "#a66" if end < start else "#a84", round(20 * scale))
    return image


def paint(board: Board) -> dict[str, bytes]:
    files = {name: _encoded(picture(board, side), "WEBP") for name, side in SIZES.items()}
    return {**files, "card": _encoded(picture(board, 630).resize(CARD_SIZE), "JPEG")}


def _encoded(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()
