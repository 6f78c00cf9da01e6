"""The built-in boards straight from their files, so that a measurement needs no database."""

import json
from importlib.resources import files

from game.engine.board import Board
from game.engine.board_format import board_from_dict


def builtin_boards() -> dict[str, Board]:
    """By file name, without its ending."""
    paths = sorted((files("game") / "builtin_boards").iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".json"): board_from_dict(json.loads(path.read_bytes()))
        for path in paths
        if path.name.endswith(".json")
    }
