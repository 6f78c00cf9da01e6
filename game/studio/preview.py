"""A quick painting of a draft. It is not stored: most drafts are never published."""

import threading
from io import BytesIO

from game.engine.board import Board

_LONG_SIDE = 900
# A painting takes 50 MB while it is being made.
_one_at_a_time = threading.Lock()


def preview_of(layout: Board) -> bytes:
    from game.painting.painter import picture  # most web processes never need Pillow

    file = BytesIO()
    with _one_at_a_time:
        picture(layout, _LONG_SIDE).save(file, "JPEG", quality=85)
    return file.getvalue()
