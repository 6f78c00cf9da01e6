"""The painting as a JPEG, which a PDF can hold just as it is."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from game.boards.pictures import picture_of
from game.engine.board import Board
from game.models import Painting
from game.painting.sizes import painting_key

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
    key = painting_key(board)
    if stored := Painting.objects.filter(key=key, size=_SIZE).first():
        return Plate(bytes(stored.image))
    file = BytesIO()
    with Image.open(BytesIO(picture_of(board, "large"))) as image:
        image.save(file, "JPEG", quality=88)
    plate = Painting(key=key, size=_SIZE, image=file.getvalue())
    Painting.objects.bulk_create([plate], ignore_conflicts=True)
    return Plate(file.getvalue())
