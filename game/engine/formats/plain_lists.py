"""A plain list of from and to squares, where direction tells a ladder from a snake."""

import difflib
import re
from collections import defaultdict
from itertools import islice
from typing import Any

from game.engine.board import SETTINGS
from game.engine.errors import RulesError, quoted
from game.engine.formats.board_json import MOST_ITEMS, read_fields
from game.engine.formats.list_rows import Row, plain_word, rows_of
from game.engine.formats.list_words import Header, header_in, kind_in, number_in

_EVENTS = ("miss_turn", "extra_turn")
_ADVICE = 'Write a jump as two squares, like "4, 14" or "4 -> 14".'

_ARROW = r"(?:[-=\u2010-\u2015\u2212]*>|[-=\u2010-\u2015\u2212]+|[\u2192\u21d2\u2794\u27f6]|to\b)"
_PAIR = re.compile(rf"(\d{{1,7}}) ?{_ARROW} ?(\d{{1,7}})", re.IGNORECASE)
_PAIRS = re.compile(rf"(?:{_PAIR.pattern}(?!\d)[,;. ]*)+", re.IGNORECASE)
_TYPED_JUMP = re.compile(
    rf"(?:from )?\(?(\d{{1,7}})(?: ?(?:{_ARROW}|[,;:|]) ?| )(\d{{1,7}})\)?"
    r"(?:[,;.]|[,;:]? (?:- )?\(?([^\W\d].*?)\)?)?",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:[-*\u2022]|\d{1,3}[.)]) (?=.*\d\D+\d)")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_AS_A_DATE = re.compile(rf"\d\d?[-/]{_MONTH}|{_MONTH}[-/]\d\d?", re.IGNORECASE)
# What somebody meant to set, such as "size: 36", "grid 6x6" or "ending: stay".
_OTHER_SETTING = re.compile(
    r"[^\W\d][^\d:=]*[:=] ?(?:\d{1,3}(?: ?[x\u00d7] ?\d{1,2})?(?: squares)?|bounce|stay|pass)"
    r"|(?:size|grid|cols|rows|width|height|cells) \d{1,3}(?: ?[x\u00d7] ?\d{1,2})?",
    re.IGNORECASE,
)
_LEADING_WORDS = re.compile(r"([^\W\d][^\d:=,]*?)(?: from)?(?: ?[:=,] ?| (?=\d))(.+)", re.I)


def read_list(text: str) -> tuple[dict[str, Any], dict[int, list[int]]]:
    """The keys of a board file, and the lines that start something on each square."""
    rows = list(islice(rows_of(text), MOST_ITEMS + 1))
    if len(rows) > MOST_ITEMS:
        raise rows[MOST_ITEMS].refusal("this is more lines than any board can need.")
    reader = _ListReader(header_line=next((row.line for row in rows if header_in(row)), 0))
    for row in rows:
        reader.read(row)
    if not reader.lines:
        raise RulesError(f"There is no ladder or snake here. {_ADVICE}")
    return reader.fields, dict(reader.lines)


class _ListReader:
    def __init__(self, header_line: int) -> None:
        self._header_line = header_line  # of the first header; 0 if there is none
        self.fields: dict[str, Any] = {}
        self.lines: dict[int, list[int]] = defaultdict(list)
        self._header: Header | None = None
        self._section: str | None = None

    def read(self, row: Row) -> None:
        if header := header_in(row):
            self._header = header
        elif kind := kind_in(row.text):
            self._section = kind
        elif self._read_setting(row):
            return
        elif self._header and (len(row.filled) > 1 or number_in(row.text) is not None):
            self._read_columns(row, self._header)
        elif not self._read_freely(row) and not self._is_title(row):
            raise row.refusal(f"{quoted(row.text)} is not a jump. {_advice_on(row)}")

    def _is_title(self, row: Row) -> bool:
        """A mistyped first jump or setting must not be passed over as if it were one."""
        if self.lines or _misspelt_setting(row) or _OTHER_SETTING.fullmatch(row.text):
            return False
        return row.line < self._header_line or not _resembles_a_jump(row)

    def _read_setting(self, row: Row) -> bool:
        match = _LEADING_WORDS.fullmatch(row.text)
        if not match or (key := plain_word(match[1])) not in SETTINGS:
            return False
        if key == "name" and sum(number_in(cell) is not None for cell in row.cells) > 1:
            return False
        if key in self.fields:
            raise row.refusal(f'"{key}" is given twice.')
        number = None if key == "name" else number_in(match[2])
        self.fields[key] = match[2] if number is None else number
        for fault in read_fields({key: self.fields[key]})[1]:
            raise row.refusal(fault.message)
        return True

    def _read_columns(self, row: Row, header: Header) -> None:
        if any(number_in(cell) is not None for cell in row.cells[header.width :]):
            raise row.refusal(f"{quoted(row.text)} has more numbers than the header has columns.")
        cells = {name: "".join(row.cells[at : at + 1]) for name, at in header.columns.items()}
        kind = kind_in(cells.get("kind", ""))
        if cells.get("kind") and not kind:
            raise row.refusal(
                f"{quoted(cells['kind'])} is not ladder, snake, miss turn or extra turn."
            )
        squares = []
        for name in ("from",) if kind in _EVENTS and not cells["to"] else ("from", "to"):
            if (square := number_in(cells[name])) is None:
                found = f"is {quoted(cells[name])}, not a square" if cells[name] else "is empty"
                raise row.refusal(f'"{name}" {found}. {_ADVICE}')
            squares.append(square)
        if kind in _EVENTS and len(squares) > 1:
            raise row.refusal('an event stands on one square. Leave its "to" empty.')
        self._add(row, kind, squares, cells.get("label", ""))

    def _read_freely(self, row: Row) -> bool:
        """Cells in any order if each is a number or words; failing that, a line as typed."""
        squares = [square for cell in row.filled if (square := number_in(cell)) is not None]
        words = [cell for cell in row.filled if number_in(cell) is None]
        kind = next(filter(None, map(kind_in, words)), None)
        labels = [word for word in words if not kind_in(word)]
        if len(squares) == 2 and len(labels) < 2 and all(map(_could_be_label, labels)):
            self._add(row, kind, squares, "".join(labels))
            return True
        text, kind = _BULLET.sub("", row.text), None
        if (lead := _LEADING_WORDS.fullmatch(text)) and (kind := kind_in(lead[1])):
            text = lead[2]
        if (kind or self._section) in _EVENTS and re.fullmatch(r"(?:\d{1,7}\b[,; ]*)+", text):
            self._add(row, kind, [int(square) for square in re.findall(r"\d+", text)])
        elif _PAIRS.fullmatch(text):
            for start, end in _PAIR.findall(text):
                self._add_typed(row, kind, start, end)
        elif match := _TYPED_JUMP.fullmatch(text):
            self._add_typed(row, kind, *match.groups(""))
        else:
            return False
        return True

    def _add_typed(self, row: Row, kind: str | None, start: str, end: str, words: str = "") -> None:
        if _PAIR.search(words):
            raise row.refusal("put each jump that has a label on a line of its own.")
        kind, label = kind or kind_in(words), "" if kind_in(words) else words
        if (kind or self._section) in _EVENTS:
            raise row.refusal('a jump cannot be an event. Put "Ladders" or "Snakes" above it.')
        reverse = self._header and self._header.columns["to"] < self._header.columns["from"]
        if reverse and not _PAIR.search(row.text):
            start, end = end, start
        self._add(row, kind, [int(start), int(end)], label)

    def _add(self, row: Row, kind: str | None, squares: list[int], label: str = "") -> None:
        kind = kind or self._section
        if kind in _EVENTS:
            self.fields.setdefault(kind, []).extend(squares)
            for square in squares:
                self.lines[square].append(row.line)
            return
        start, end = squares
        if row.line < self._header_line:
            raise row.refusal(
                "this reads as a jump, but stands above the header. Move or delete it."
            )
        if start == end:
            raise row.refusal(f"the jump from {start} to {end} goes nowhere.")
        direction = "ladders" if end > start else "snakes"
        if kind not in (None, direction):
            raise row.refusal(
                f"{start} to {end} goes {'up' if end > start else 'down'}, but is listed with the "
                f"{kind}. Write the square it starts on first."
            )
        self.fields.setdefault(direction, []).append([start, end])
        self.lines[start].append(row.line)
        if label:
            for fault in read_fields({"labels": {start: label}})[1]:
                raise row.refusal(fault.message)
            self.fields.setdefault("labels", {})[str(start)] = label


def _could_be_label(cell: str) -> bool:
    """Not a third number that failed to read."""
    return not re.fullmatch(r"[\d\W]*\d[\d\W]*", cell)


def _resembles_a_jump(row: Row) -> bool:
    has_square = any(number_in(cell) is not None for cell in row.cells)
    starts_like_a_jump = re.match(r"\W*(?:\w?\d|(?:ladder|snake)\W+(?:from )?\d)", row.text, re.I)
    has_arrow = re.search(r"[-=]> ?\d|\d ?[-=]>", row.text)
    return bool(has_square or starts_like_a_jump or has_arrow or _AS_A_DATE.fullmatch(row.text))


def _misspelt_setting(row: Row) -> str | None:
    match = _LEADING_WORDS.fullmatch(row.text)
    if not match or " " in match[2]:
        return None
    guesses = difflib.get_close_matches(plain_word(match[1]), SETTINGS, 1, 0.8)
    return guesses[0] if guesses else None


def _advice_on(row: Row) -> str:
    if guess := _misspelt_setting(row):
        return f'Did you mean "{guess}"?'
    if _OTHER_SETTING.fullmatch(row.text):
        return f'The settings are {", ".join(SETTINGS)}. Begin a remark with "# ".'
    if _AS_A_DATE.fullmatch(row.text):
        return "A spreadsheet may have turned it into a date: put from and to in two columns."
    if sum(number_in(cell) is not None for cell in row.cells) > 2:
        return 'It has more than two numbers: add a header row that names "from" and "to".'
    return _ADVICE
