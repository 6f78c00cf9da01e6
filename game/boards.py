"""Storing boards and their revisions."""

import json
from importlib import resources

from django.db import transaction

from game.engine import board as engine
from game.engine.board_format import board_from_dict, board_to_dict
from game.models import Board, BoardRevision

BUILTIN_SLUGS = ("garden", "jungle", "temple", "meadow")


def builtin_layout(slug: str) -> engine.Board:
    text = (resources.files("game") / "builtin_boards" / f"{slug}.json").read_text("utf-8")
    return board_from_dict(json.loads(text))


def store_revision(
    layout: engine.Board,
    *,
    board: Board | None = None,
    number: int = 1,
    author_id: int | None = None,
) -> BoardRevision:
    return BoardRevision.objects.create(
        layout_json=json.dumps(board_to_dict(layout)),
        board=board,
        number=number,
        author_id=author_id,
    )


@transaction.atomic
def create_board(slug: str, layout: engine.Board, author_id: int | None = None) -> Board:
    revision = store_revision(layout, author_id=author_id)
    revision.board = Board.objects.create(slug=slug, current=revision)
    revision.save(update_fields=["board"])
    return revision.board


@transaction.atomic
def load_builtin_boards() -> None:
    """Only into an empty site, so that a restart never undoes an edit or a deletion."""
    if not BoardRevision.objects.exists():
        for slug in BUILTIN_SLUGS:
            create_board(slug, builtin_layout(slug))
