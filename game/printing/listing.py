"""The board in words: its jumps, its events, and the words that found no room on it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _, gettext_noop
from reportlab.lib.colors import Color

from game.engine.board import Board, Look
from game.painting.captions.wrapping import wrappings
from game.printing.lettering import ems_of, lettering_for, needs_outlines, our_lettering
from game.printing.messages import write_heading
from game.printing.sheet import BODY, BOLD, GREEN, INK, MUTED, RED, Sheet

_COLUMNS, _GUTTER = 3, 8
_SIZE, _SPACE, _INDENT = 9, 5, 10
_LINE, _BETWEEN = 11.5, 6
_JUMPS = {
    Look.LADDER: (gettext_noop("Ladder"), GREEN),
    Look.SNAKE: (gettext_noop("Snake"), RED),
    # Translators: a sign that sends you this many squares on. Its own square follows in the list.
    Look.FORWARD: (gettext_noop("Forward {steps}"), GREEN),
    Look.BACK: (gettext_noop("Back {steps}"), RED),
    Look.RESTART: (gettext_noop("Back to the start"), RED),
}


class _Run(NamedTuple):
    text: str
    font: str
    colour: Color


_Entry = list[list[_Run]]  # by line


def draw_listing(sheet: Sheet, board: Board, worded: Collection[int], top: float) -> None:
    """A crowded board's runs on to further pages."""
    width = sheet.width / _COLUMNS
    entries = [
        _entry(runs, board.label_at.get(square, ""), width - _GUTTER)
        for square, runs in _things(board, worded)
    ]
    while entries:
        if top - sheet.bottom < 6 * _LINE:
            sheet.showPage()
            top = sheet.top - 24
        write_heading(sheet, _("On this board"), sheet.left, top, 18, sheet.width)
        level = sum(map(_height, entries)) / _COLUMNS
        for column in range(_COLUMNS):
            y = first = top - 24
            while entries and first - y < level and y - _height(entries[0]) > sheet.bottom - _LINE:
                _draw_entry(sheet, entries[0], sheet.left + column * width, y, width - _GUTTER)
                y -= _height(entries.pop(0))
        top = sheet.bottom


def _things(board: Board, worded: Collection[int]) -> Iterator[tuple[int, list[_Run]]]:
    for look, (kind, colour) in _JUMPS.items():
        for start in board.starts_of(look):
            name = _(kind).format(steps=abs(board.jumps[start] - start))
            yield start, [_Run(name, BOLD, colour), _Run(_way(board, start), BODY, INK)]
    for name, squares in ((_("Extra turn"), board.extra_turn), (_("Miss a turn"), board.miss_turn)):
        for square in squares:
            yield square, [_Run(name, BOLD, INK), _Run(str(square), BODY, INK)]
    for square in board.label_at:
        if square not in (*worded, *board.jumps, *board.extra_turn, *board.miss_turn):
            yield square, [_Run(_("Square {square}").format(square=square), BOLD, INK)]


def _way(board: Board, start: int) -> str:
    if board.looks[start] is Look.RESTART:
        return str(start)
    end = board.jumps[start]
    # Translators: the squares that a jump goes from and to, as in "4 to 14". Keep it short.
    return (_("{start} to {end}") if end else _("{start} to the start")).format(
        start=start, end=end
    )


def _entry(runs: list[_Run], words: str, width: float) -> _Entry:
    if not words:
        return [runs]
    if not lettering_for(words, BODY):
        words = _("(see the board on screen)")
    whole = [*runs, _Run(words, BODY, MUTED)]
    if sum(ems_of(run.text, run.font) * _SIZE + _SPACE for run in whole) - _SPACE <= width:
        return [whole]
    ways = wrappings(words, ems_of)
    way = next((way for way in ways if way.ems * _SIZE <= width - _INDENT), ways[-1])
    return [runs, *([_Run(line, BODY, MUTED)] for line in way.lines)]


def _height(entry: _Entry) -> float:
    return len(entry) * _LINE + _BETWEEN


def _draw_entry(sheet: Sheet, entry: _Entry, left: float, y: float, width: float) -> None:
    for row, line in enumerate(entry):
        _draw_line(sheet, line, left + _INDENT * bool(row), y - row * _LINE, left + width)


def _draw_line(sheet: Sheet, line: Sequence[_Run], x: float, y: float, end: float) -> None:
    is_outlined = needs_outlines(line[0][0])
    pieces = [
        (our_lettering(text, font, is_among_outlines=is_outlined), colour)
        for text, font, colour in line
    ]
    room = end - x - _SPACE * (len(pieces) - 1)
    size = min(_SIZE, room / max(sum(words.ems for words, _colour in pieces), 0.1))
    for words, colour in pieces:
        words.draw(sheet, x, y, size, colour)
        x += words.ems * size + _SPACE
