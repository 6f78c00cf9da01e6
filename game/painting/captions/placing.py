"""Finding room for each square's words: on the square if they fit, or else close beside it."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine.board import Board
from game.painting.captions.boxes import Box
from game.painting.captions.obstacles import figure_boxes, has_figure, number_box
from game.painting.captions.wrapping import Measure, Wrapping, wrappings
from game.painting.curves import Point, between
from game.painting.geometry import CELL, geometry_of

_LEADING, _SIDE_PADDING, _END_PADDING = 1.08, 0.18, 0.06  # in ems
_LEADING_WITH_MARKS = 1.3
_GAP = 1.5
_STONE = 66
_TAIL_LENGTH, _TAIL_WIDTH = 14, 15
_MARK_OFFSET, _MARK_SIDE = 31, 32
_WIDEST, _WIDEST_ON_A_PHOTO = 1.7 * CELL, 1.25 * CELL
_TALLEST, _TALLEST_ON_A_PHOTO = 0.8 * CELL, 0.42 * CELL


class Type(NamedTuple):
    """How words are set. Sizes are in the picture's units."""

    sizes: tuple[float, ...]  # from the best down to the least that can be read
    number_size: float
    measure: Measure


class Caption(NamedTuple):
    square: int
    lines: tuple[str, ...]
    size: float
    box: Box
    tail: tuple[Point, ...] = ()  # a triangle that points from words beside a square to it

    @property
    def baselines(self) -> list[float]:
        leading = _leading(self.lines)
        first = self.box.top + (_END_PADDING + leading / 2 + 0.32) * self.size
        return [first + row * leading * self.size for row in range(len(self.lines))]


def captions_of(board: Board, setting: Type, *, covers_a_photo: bool = False) -> dict[int, Caption]:
    """By square, for those whose words find room. On a photo they are kept small."""
    room = _Room(board, setting, covers_a_photo)
    if board.is_grid:
        room.fill(room.within)
        room.fill(room.across)
    room.fill(room.beside)
    return dict(sorted(room.captions.items()))


def mark_place(board: Board, square: int) -> Point:
    """For the mark that stands in for words with no room. It keeps off number and figure."""
    x, y = geometry_of(board).centre(square)
    if board.is_grid and not has_figure(board, square):
        return round(x), round(y + CELL / 4)
    has_long_number = board.is_grid and square >= 100
    return round(x + _MARK_OFFSET), round(y + _MARK_OFFSET * (1 if has_long_number else -1))


_Places = Callable[[int, float, float], Iterator[Point]]


class _Room:
    def __init__(self, board: Board, setting: Type, covers_a_photo: bool) -> None:
        shape, squares = geometry_of(board), range(1, board.squares + 1)
        self.captions: dict[int, Caption] = {}
        self._board, self._centre = board, shape.centre
        self._sizes = setting.sizes[-1:] if covers_a_photo else setting.sizes
        self._most = (
            (_WIDEST_ON_A_PHOTO, _TALLEST_ON_A_PHOTO) if covers_a_photo else (_WIDEST, _TALLEST)
        )
        self._picture = Box(0, 0, shape.width, shape.height).grown(-2)
        self._figures = figure_boxes(board)
        if covers_a_photo:  # any of its spots may hold a picture
            self._figures = {n: Box.about(shape.centre(n), 56, 56) for n in (0, *squares)}
        self._numbers = {n: number_box(board, n, setting.number_size) for n in squares}
        self._ways = {n: wrappings(words, setting.measure) for n, words in board.labels}
        self._marks = {
            n: Box.about(mark_place(board, n), _MARK_SIDE, _MARK_SIDE) for n in self._ways
        }
        # Words that lay on one of these would seem to be its own.
        self._reserved = (
            {n: Box.about(shape.centre(n), CELL, CELL).grown(-7) for n in self._ways}
            if board.is_grid
            else {n: Box.about(shape.centre(n), _STONE, _STONE) for n in squares}
        )

    def fill(self, places: _Places) -> None:
        for square in self._ways:
            if square not in self.captions and (caption := self._first_fit(square, places)):
                self.captions[square] = caption

    def within(self, square: int, width: float, height: float) -> Iterator[Point]:
        if width <= CELL - 2 * _GAP and height <= CELL / 2 + 14:
            yield from self._low_places(square, height, shifts=(0,))
            if square in self._figures:  # above it, next to the number
                x, y = self._centre(square)
                yield x + (CELL - width) / 2 - _GAP, y - (CELL - height) / 2 + _GAP

    def across(self, square: int, width: float, height: float) -> Iterator[Point]:
        """Still about the middle of the square, but lapping over its sides."""
        spare = max(0, width - CELL) / 2 + _GAP
        if height <= CELL / 2 + 14:
            yield from self._low_places(square, height, (0, spare / 2, -spare / 2, spare, -spare))

    def beside(self, square: int, width: float, height: float) -> Iterator[Point]:
        x, y = self._centre(square)
        core = self._figures.get(square) or Box.about((x, y), 44, 32)
        core = core.grown(_GAP if self._board.is_grid else 9)
        sides = (core.right + width / 2, core.left - width / 2)
        if self._board.is_grid:
            yield from ((side, y + CELL / 2 - _GAP - height / 2) for side in sides)
            return
        above = min(core.top, self._numbers[square].top - _GAP) - height / 2
        for share in (0, 0.25, -0.25, 0.5, -0.5):
            yield x + share * width, core.bottom + height / 2
            yield from ((side, y + share * (height + 30)) for side in sides)
            yield x + share * width, above

    def _low_places(self, square: int, height: float, shifts: Sequence[float]) -> Iterator[Point]:
        """At the foot of a grid's square, or hanging from its figure."""
        x, y = self._centre(square)
        top = y + CELL / 2 - 2 * _GAP - height
        if figure := self._figures.get(square):
            top = max(top, figure.bottom)
        if top + height <= y + CELL / 2 + 10:
            yield from ((x + shift, top + height / 2) for shift in shifts)

    def _first_fit(self, square: int, places: _Places) -> Caption | None:
        in_the_way = self._obstacles_near(square)
        for size, way, width, height in self._shapes(square):
            for middle in places(square, width, height):
                box = Box.about(middle, width, height)
                if self._picture.holds(box) and not any(map(box.meets, in_the_way)):
                    tail = _tail(box, self._centre(square)) if places == self.beside else ()
                    return Caption(square, way.lines, size, box, tail)
        return None

    def _shapes(self, square: int) -> Iterator[tuple[float, Wrapping, float, float]]:
        """At each size, those that are about a square wide come first."""
        for size in self._sizes:
            for way in sorted(self._ways[square], key=lambda way: way.ems * size > 1.2 * CELL):
                width = (way.ems + 2 * _SIDE_PADDING) * size
                height = (len(way.lines) * _leading(way.lines) + 2 * _END_PADDING) * size
                if width <= self._most[0] and height <= self._most[1]:
                    yield size, way, width, height

    def _obstacles_near(self, square: int) -> list[Box]:
        reach = Box.about(self._centre(square), 2 * _WIDEST + 2 * CELL, 2 * _TALLEST + 2 * CELL)
        waiting = self._marks.keys() - self.captions.keys() - {square}
        everything = (
            *(self._marks[other] for other in waiting),
            *self._numbers.values(),
            *self._figures.values(),
            *(box for other, box in self._reserved.items() if other != square),
            *(caption.box.grown(_GAP) for caption in self.captions.values()),
        )
        return list(filter(reach.meets, everything))


def _leading(lines: Sequence[str]) -> float:
    letters = unicodedata.normalize("NFC", "".join(lines))
    return _LEADING_WITH_MARKS if any(map(_reaches_out, letters)) else _LEADING


def _reaches_out(letter: str) -> bool:
    """Vowel signs, such as Devanagari's, go well beyond the line, and so do a capital's accents."""
    if letter.isupper():
        return bool(unicodedata.decomposition(letter))
    return unicodedata.category(letter) in ("Mn", "Mc") and letter < "\ufe00"


def _tail(box: Box, target: Point) -> tuple[Point, ...]:
    """Its base lies just inside the edge that faces the square, and hides the outline there."""
    (edge_x, edge_y), half = box.grown(-1).nearest_to(target), _TAIL_WIDTH / 2
    x, y = box.grown(-half - 2).nearest_to(target)
    if abs(target[1] - edge_y) >= abs(target[0] - edge_x):
        root, base = (x, edge_y), ((x - half, edge_y), (x + half, edge_y))
    else:
        root, base = (edge_x, y), ((edge_x, y - half), (edge_x, y + half))
    return base[0], between(root, target, _TAIL_LENGTH / max(1, math.dist(root, target))), base[1]
