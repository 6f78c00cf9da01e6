"""Making each PDF once. It is kept, and pruned, with the painting that it shows."""

from django.conf import settings
from django.utils import translation

from game.boards.erasing import minding_erasure
from game.boards.pictures import (
    LETTERED,
    ensure_painted,
    lettered_size,
    store_picture,
    stored_picture,
)
from game.boards.wording import in_readers_language
from game.engine.board import Board
from game.engine.formats.board_files import board_file_text
from game.models import Painting
from game.workshop.benches import MAKER

# Raise this with any change to `game.printing`.
_PRINT_STYLE = 5


def printout_of(layout: Board, paper: str, *, saves_ink: bool = False) -> bytes:
    """In the active language, or in English if this machine cannot print that."""
    order = layout, paper, saves_ink, translation.get_language() or "en"
    if pdf := stored_picture(layout, _size_for(*order)):
        return pdf
    if not saves_ink:
        ensure_painted(layout)
    return MAKER.do(_print, *order)


def forget_printouts() -> None:
    """They and the lettered cards depend on fonts, which the operator may have added to."""
    Painting.objects.filter(size__startswith=LETTERED).delete()


def _size_for(layout: Board, paper: str, saves_ink: bool, language: str) -> str:
    """A printout shows what a painting does not, such as the labels and the par."""
    catalogues = settings.LOCALE_PATHS  # their folder's name changes with any translation
    return lettered_size(
        _PRINT_STYLE, paper, saves_ink, language, catalogues, board_file_text(layout)
    )


def _print(layout: Board, paper: str, saves_ink: bool, language: str) -> bytes:
    # Web processes never need reportlab.
    from game.boards.plate import plate_of
    from game.printing.lettering import MissingLettersError
    from game.printing.printout import printout

    with minding_erasure(layout.photo):
        picture = None if saves_ink else plate_of(layout)
        try:
            with translation.override(language):
                pdf = printout(
                    in_readers_language(layout), paper, picture=picture, saves_ink=saves_ink
                )
        except MissingLettersError:
            # It is kept only as the English one, so that it gives way once there is a font.
            order = layout, paper, saves_ink, "en"
            return stored_picture(layout, _size_for(*order)) or _print(*order)
        store_picture(layout, _size_for(layout, paper, saves_ink, language), pdf)
    return pdf
