"""Painting each layout once, and keeping the pictures."""

import threading
from collections.abc import Callable

from game.engine import board as engine
from game.models import Board, Painting
from game.painting.sizes import painting_key

# A page asks for several sizes at once; one painting serves them all, and bounds the memory.
_easel = threading.Lock()


def ensure_painted(layout: engine.Board) -> None:
    """Call it outside a transaction: painting takes a second or two."""
    key = painting_key(layout)
    with _easel:
        if not Painting.objects.filter(key=key).exists():
            _paint(layout)


def _paint(layout: engine.Board) -> dict[str, bytes]:
    from game.painting.painter import paint  # most web processes never need Pillow

    images = paint(layout)
    Painting.objects.bulk_create(
        [Painting(key=painting_key(layout), size=size, image=images[size]) for size in images],
        ignore_conflicts=True,
    )
    return images


def picture_of(layout: engine.Board, size: str) -> bytes:
    stored = Painting.objects.filter(key=painting_key(layout), size=size)
    images = stored.values_list("image", flat=True)
    if image := images.first():
        return bytes(image)
    with _easel:
        return bytes(images.first() or _paint(layout)[size])


def paint_listed_boards(report: Callable[[str], None]) -> None:
    for board in Board.objects.listed():
        layout = board.current.layout
        if not Painting.objects.filter(key=painting_key(layout)).exists():
            report(f"Painting {layout.name}")
            _paint(layout)
