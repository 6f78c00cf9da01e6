"""Painting each layout once, and keeping the pictures."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from game.engine import board as engine
from game.models import Board, Painting
from game.painting.sizes import painting_key

_MOST_PAINTERS = 4

# A page asks for several sizes at once; one painting serves them all, and bounds the memory.
_one_at_a_time = threading.Lock()


def ensure_painted(layout: engine.Board) -> None:
    """Call it outside a transaction: painting takes a second or two."""
    key = painting_key(layout)
    with _one_at_a_time:
        if not Painting.objects.filter(key=key).exists():
            _paint(layout)


def _painter() -> Callable[[engine.Board], dict[str, bytes]]:
    from game.painting.painter import paint  # most web processes never need Pillow

    return paint


def _paint(layout: engine.Board) -> dict[str, bytes]:
    return _keep(layout, _painter()(layout))


def _keep(layout: engine.Board, images: dict[str, bytes]) -> dict[str, bytes]:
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
    with _one_at_a_time:
        return bytes(images.first() or _paint(layout)[size])


def paint_listed_boards(report: Callable[[str], None]) -> None:
    """Side by side, and in processes of their own, so that the server stays small."""
    painted = set(Painting.objects.values_list("key", flat=True))
    layouts = [board.current.layout for board in Board.objects.listed()]
    if missing := [layout for layout in layouts if painting_key(layout) not in painted]:
        report(f"Painting {', '.join(layout.name for layout in missing)}")
        painters = min(len(missing), os.cpu_count() or 1, _MOST_PAINTERS)
        with ProcessPoolExecutor(painters, multiprocessing.get_context("spawn")) as pool:
            for layout, images in zip(missing, pool.map(_painter(), missing), strict=True):
                _keep(layout, images)
