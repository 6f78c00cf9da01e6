"""The painting as a JPEG, which a PDF can hold just as it is."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from game.boards.photos import photo_of
from game.boards.pictures import picture_of, store_picture, stored_picture
from game.engine.board import Board
from game.painting.painter import picture
from game.painting.sizes import SIZES

_SIZE = "print"


class Plate(ImageReader):
    def __init__(self, jpeg: bytes) -> None:
        super().__init__(BytesIO(jpeg))
        self._jpeg, self._dataA = jpeg, None

    def getRGBData(self) -> bytes:  # noqa: N802
        """reportlab asks only to name the picture by a digest, which needs no decoding."""
        return self._jpeg


def plate_of(board: Board) -> Plate:
    """It is kept with the other sizes, because decoding a painting takes 50 MB."""
    if stored := stored_picture(board, _SIZE):
        return Plate(stored)
    file = BytesIO()
    with _sharpest(board) as image:
        image.save(file, "JPEG", quality=88)
    store_picture(board, _SIZE, file.getvalue())
    return Plate(file.getvalue())


def _sharpest(board: Board) -> Image.Image:
    """Paper can show more of a photo than a page is allowed to weigh."""
    if board.photo is None:
        return Image.open(BytesIO(picture_of(board, "large")))
    long_side = max(board.photo.width, board.photo.height, SIZES["large"])
    return picture(board, long_side, photo=photo_of(board))
