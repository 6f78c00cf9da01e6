from game.boards import BUILTIN_SLUGS, builtin_layout
from game.engine.board import Board


def builtin_boards() -> dict[str, Board]:
    """Straight from their files, so that a measurement needs no database."""
    return {slug: builtin_layout(slug) for slug in BUILTIN_SLUGS}
