"""A board's words as the page shows them: laid out once for each size that a square may have."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

from game.display.overlay import svg_points
from game.engine.board import Board
from game.painting.captions.placing import Caption, Type, captions_of, mark_place
from game.painting.captions.wrapping import runs_leftwards
from game.painting.curves import Point
from game.painting.geometry import Cell, cell_at, geometry_of

# Sizes of type for each size of square in words.css. None comes to much less than 9 pixels.
_SIZES = {
    "xxs": (),
    "xs": (31,),
    "s": (28,),
    "m": (22,),
    "l": (20, 17),
    "xl": (19, 16, 14),
    "xxl": (17, 14, 11),
}
_NUMBER_ON_A_STONE = 32
# Nunito's bold, in ems.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.25: " !',.:;ij’",
        0.3: "/I\\l|",
        0.38: "()J[]f`rt{}",
        0.47: '"*-?cz_s',
        0.55: "FLaekvxy",
        0.7: "BCRVKPSX",
        0.77: "&ADGHNUOQ",
        0.88: "Mwm%@",
        1.1: "W",
        # Noto Sans Devanagari's bold. A virama takes half of its letter away.
        0.58: "इईउएऐगटठडढतदनपबमयरवषह",
        0.69: "घचछजणथधभशस",
        0.82: "अऊऋकखझञफल",
        1.09: "आओऔ",
        -0.3: "\N{DEVANAGARI SIGN VIRAMA}",
    }.items()
    for letter in letters
}
_RA_AS_A_MARK = re.compile("्र|र्")


class _Line(NamedTuple):
    words: str
    baseline: int
    width: int  # the browser holds it to this, whatever font it has for the script


class _Plaque(NamedTuple):
    screens: str
    size: float
    left: int
    top: int
    width: int
    height: int
    middle: int
    tail: str
    lines: list[_Line]


class _WordedSquare(NamedTuple):
    cell: Cell
    words: str
    is_leftwards: bool
    plaques: list[_Plaque]
    mark: Point
    marked_screens: str  # those on which the words have no room


def worded_squares(board: Board) -> list[_WordedSquare]:
    screens: dict[int, dict[Caption | None, list[str]]] = defaultdict(lambda: defaultdict(list))
    for screen, sizes in _SIZES.items():
        setting = Type(sizes, _number_size(board), estimated_ems)
        captions = captions_of(board, setting, covers_a_photo=bool(board.photo)) if sizes else {}
        for square in board.label_at:
            screens[square][captions.get(square)].append(f"at-{screen}")
    return [
        _WordedSquare(
            cell_at(board, square),
            words,
            runs_leftwards(words),
            [_plaque(caption, at) for caption, at in screens[square].items() if caption],
            mark_place(board, square),
            " ".join(screens[square][None]),
        )
        for square, words in board.labels
    ]


def estimated_ems(words: str) -> float:
    return max(0, sum(map(_width_of, _RA_AS_A_MARK.sub("", words))))


def _width_of(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    category = unicodedata.category(letter)
    if category in ("Mn", "Me", "Cf", "Sk"):
        return 0
    if category == "So" or unicodedata.east_asian_width(letter) in "WF":
        return 1.2 if category == "So" else 1
    if category == "Mc":
        return 0.3
    if unicodedata.bidirectional(letter) in ("R", "AL"):
        return 0.52
    return _WIDTHS.get(unicodedata.normalize("NFD", letter)[0], 0.6)


def _number_size(board: Board) -> float:
    """The largest that board.css draws them."""
    span = max(geometry_of(board).columns, geometry_of(board).rows)
    if board.photo:
        return 7 + 1.8 * span
    return _NUMBER_ON_A_STONE if board.trail else 12 + 2.2 * span


def _plaque(caption: Caption, screens: list[str]) -> _Plaque:
    box = caption.box
    lines = [
        _Line(words, round(baseline), round(estimated_ems(words) * caption.size))
        for words, baseline in zip(caption.lines, caption.baselines, strict=True)
    ]
    left, top, width, height, middle = map(
        round, (box.left, box.top, box.width, box.height, box.middle[0])
    )
    tail = svg_points(caption.tail)
    return _Plaque(" ".join(screens), caption.size, left, top, width, height, middle, tail, lines)
