"""Painting each layout once, and keeping the pictures."""

import hashlib
from collections.abc import Callable

from game.boards.erasing import minding_erasure
from game.boards.photos import photo_of
from game.engine import board as engine
from game.models import Board, Painting
from game.painting.sizes import SIZES, painting_key
from game.workshop.benches import PAINTER
from game.workshop.locks import alone
from game.workshop.waiting import BusyError

_EVERY_SIZE = (*SIZES, Painting.CARD)
LETTERED = "#"  # begins the "size" of whatever depends on the machine's fonts


def lettered_size(*recipe: object) -> str:
    """The name under which a printout, or a card in another language, is kept with its painting."""
    return LETTERED + hashlib.sha256(repr(recipe).encode()).hexdigest()[:9]


def stored_picture(layout: engine.Board, size: str) -> bytes | None:
    stored = Painting.objects.filter(key=painting_key(layout), size=size)
    image = stored.values_list("image", flat=True).first()
    return bytes(image) if image else None


def store_picture(layout: engine.Board, size: str, image: bytes) -> None:
    """Unless another process got there first."""
    kept = Painting(key=painting_key(layout), size=size, image=image)
    Painting.objects.bulk_create([kept], ignore_conflicts=True)


def order_painting(layout: engine.Board) -> None:
    """It does not wait, if there is a painter to leave it with."""
    PAINTER.order(_paint_once, layout)


def ensure_painted(layout: engine.Board) -> None:
    """Call it outside a transaction: painting takes a second or two."""
    if not _is_painted(layout):
        PAINTER.do(_paint_once, layout)


def picture_of(layout: engine.Board, size: str) -> bytes:
    if image := stored_picture(layout, size):
        return image
    ensure_painted(layout)
    if image := stored_picture(layout, size):
        return image
    raise BusyError  # its photo was erased as it was painted


def paint_listed_boards(report: Callable[[str], None]) -> None:
    for board in Board.objects.playable():
        if not _is_painted(board.current.layout):
            report(f"Painting {board}")
            ensure_painted(board.current.layout)


def _is_painted(layout: engine.Board) -> bool:
    stored = Painting.objects.filter(key=painting_key(layout), size__in=_EVERY_SIZE)
    return stored.count() == len(_EVERY_SIZE)


def _paint_once(layout: engine.Board) -> None:
    from game.painting.painter import paint  # web processes never need Pillow

    key = painting_key(layout)
    with alone(key), minding_erasure(layout.photo):
        if not _is_painted(layout):
            painted = paint(layout, photo=photo_of(layout))
            Painting.objects.bulk_create(
                [Painting(key=key, size=size, image=data) for size, data in painted.items()],
                ignore_conflicts=True,
            )
