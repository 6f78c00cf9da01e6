"""Link cards in the reader's language, made from the painting that is already there."""

from collections.abc import Callable
from dataclasses import replace
from io import BytesIO

from django.utils.translation import gettext as _

from game.boards.erasing import minding_erasure
from game.boards.pictures import (
    ensure_painted,
    lettered_size,
    picture_of,
    store_picture,
    stored_picture,
)
from game.boards.wording import board_name
from game.engine.board import Board
from game.models import BoardRevision, Painting
from game.workshop.benches import PAINTER

_namers: list[Callable[[str], str]] = []


def translate_names_by(namer: Callable[[str], str]) -> None:
    """For an app whose layouts belong to no board. It leaves a name that is not its own alone."""
    _namers.append(namer)


def has_its_own_card(revision: BoardRevision) -> bool:
    """If not, the card that was painted with the board says the same."""
    name = revision.layout.name
    return not name.isascii() or _title_of(revision) != name


def stored_card(revision: BoardRevision) -> bytes | None:
    return stored_picture(revision.layout, _size_for(_title_of(revision)))


def new_card(revision: BoardRevision) -> bytes:
    layout = revision.layout
    ensure_painted(layout)
    titles = _title_of(revision), layout.name, _("Snakes and Ladders")
    return PAINTER.do(_letter, layout, titles)


def _title_of(revision: BoardRevision) -> str:
    title = board_name(revision.layout)
    if revision.board_id is None:
        for namer in _namers:
            title = namer(title)
    return title


def _size_for(title: str) -> str:
    """By what it really says, so that a stand-in gives way once there is a font."""
    return lettered_size(Painting.CARD, title)


def _letter(layout: Board, titles: tuple[str, ...]) -> bytes:
    # Web processes never need Pillow.
    from PIL import Image

    from game.painting.card import can_show
    from game.painting.painter import card_file

    title = next(filter(can_show, titles), "Snakes and Ladders")
    if card := stored_picture(layout, _size_for(title)):
        return card
    with minding_erasure(layout.photo):
        with Image.open(BytesIO(picture_of(layout, "phone"))) as picture:
            card = card_file(replace(layout, name=title), picture)
        store_picture(layout, _size_for(title), card)
    return card
