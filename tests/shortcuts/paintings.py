"""The real painter takes seconds for each layout, and has tests of its own."""

from io import BytesIO

from PIL import Image

from game.painting.sizes import SIZES, painting_key
from tests.shortcuts import remembered


def remembering(paint):
    def recall(board, *, photo=None):
        seen = f"{painting_key(board)} {board.name} {board.labels} {photo!r}"
        return remembered(seen, lambda: paint(board, photo=photo))

    return recall


def paint_plainly(_board, *, photo=None):
    """Large enough that a page does not take it for a stand-in."""
    file = BytesIO()
    Image.new("RGB", (200, 200), "green").save(file, "WEBP", method=0)
    return dict.fromkeys([*SIZES, "card"], file.getvalue())


def sparing(paint):
    """Plain for a layout that is drawn by lot, such as a puzzle's, which no other test shares."""
    from game.boards import BUILTIN_SLUGS, builtin_layout  # Django may not be ready at import

    built_in = {painting_key(builtin_layout(slug)) for slug in BUILTIN_SLUGS}

    def paint_if_shared(board, *, photo=None):
        is_shared = board.photo or painting_key(board) in built_in
        return (remembering(paint) if is_shared else paint_plainly)(board, photo=photo)

    return paint_if_shared
