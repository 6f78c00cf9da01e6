"""A board as the editor holds it: text as it was typed, which may make no sense yet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _, gettext_noop

from game.engine.board import COLUMN_COUNTS, MOST_ROWS, SETTINGS, SQUARE_COUNTS, Board
from game.engine.errors import BoardError, Fault, quoted
from game.engine.formats.board_json import board_from_dict, board_to_dict, read_fields

JUMPS = {"ladders": gettext_noop("Ladder"), "snakes": gettext_noop("Snake")}
EVENTS = {"miss_turn": gettext_noop("Miss a turn"), "extra_turn": gettext_noop("Extra turn")}
KINDS = JUMPS | EVENTS
# A board file may label a square on which no jump starts. Editing must not lose it.
LONE_LABEL = "labels"
# More than any board can hold, and few enough for Django to accept as one form.
MOST_THINGS = 240


class Row(NamedTuple):
    kind: str = ""
    start: str = ""
    end: str = ""
    label: str = ""

    @property
    def is_blank(self) -> bool:
        return not (self.start or self.end or self.label)


class Reading(NamedTuple):
    layout: Board | None
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Draft:
    settings: Mapping[str, str]
    rows: tuple[Row, ...] = ()

    @classmethod
    def posted(cls, data: QueryDict) -> "Draft":
        columns = ([text.strip() for text in data.getlist(name)] for name in Row._fields)
        rows = [Row(*cells) for cells in zip_longest(*columns, fillvalue="")]
        # Blank rows further up stay, so that a fault's row has the number that the table shows.
        while rows and rows[-1].is_blank:
            rows.pop()
        settings = {key: data.get(key, "").strip() for key in SETTINGS}
        return cls(settings, tuple(rows))

    @classmethod
    def of(cls, layout: Board) -> "Draft":
        return cls.from_fields(board_to_dict(layout))

    @classmethod
    def from_fields(cls, data: Mapping[str, Any]) -> "Draft":
        """From a board file's keys. A bad layout can be mended here, but a bad key cannot."""
        fields, faults = read_fields(dict(data))
        if faults:
            raise BoardError(faults)
        rows = tuple(_rows_of(fields))
        if len(rows) > MOST_THINGS:
            words = _("{count} things are more than any board can hold.")
            raise BoardError([Fault(words.format(count=len(rows)))])
        defaults = board_to_dict(Board()) | {"name": "", "par": ""}
        return cls({key: str(fields.get(key, defaults[key])) for key in SETTINGS}, rows)

    def with_settings(self, **changes: str) -> "Draft":
        return replace(self, settings={**self.settings, **changes})

    @cached_property
    def reading(self) -> Reading:
        """The playable board, or else every fault."""
        data: dict[str, Any] = {key: text for key, text in self.settings.items() if text}
        faults = []
        for number, row in enumerate(self.rows, 1):
            if row.is_blank:
                continue
            if reason := _trouble_with(row):
                squares = tuple(filter(None, map(_square, (row.start, row.end))))
                words = _("Row {number}: {reason}").format(number=number, reason=reason)
                faults.append(Fault(words, squares))
            else:
                _add(row, data)
        try:
            layout = board_from_dict(data)
        except BoardError as error:
            return Reading(None, (*faults, *error.faults))
        return Reading(None if faults else layout, tuple(faults))

    @property
    def grid(self) -> Board | None:
        """The bare squares, if the size is one that can be drawn."""
        squares, columns = (
            _square(self.settings[key] or str(getattr(Board, key)))
            for key in ("squares", "columns")
        )
        if not squares or not columns:
            return None
        grid = Board(squares=squares, columns=columns)
        fits = squares in SQUARE_COUNTS and columns in COLUMN_COUNTS and grid.rows <= MOST_ROWS
        return grid if fits else None


def _square(text: str) -> int | None:
    return int(text) if len(text) < 7 and text.removeprefix("-").isdecimal() else None


def _rows_of(fields: Mapping[str, Any]) -> Iterator[Row]:
    labels = dict(fields.get("labels", ()))
    for kind in JUMPS:
        for start, end in fields.get(kind, ()):
            yield Row(kind, str(start), str(end), labels.pop(start, ""))
    for kind in EVENTS:
        for square in fields.get(kind, ()):
            yield Row(kind, str(square))
    for square, label in labels.items():
        yield Row(LONE_LABEL, str(square), label=label)


def _trouble_with(row: Row) -> str | None:
    if row.kind not in (*KINDS, LONE_LABEL):
        return _("{kind} is not a ladder, a snake or an event.").format(kind=quoted(row.kind))
    needed = {_("From"): row.start} | ({_("To"): row.end} if row.kind in JUMPS else {})
    for column, text in needed.items():
        if not text:
            return _('"{column}" needs a square.').format(column=column)
        if _square(text) is None:
            words = _('"{column}" is {text}, which is not a square.')
            return words.format(column=column, text=quoted(text))
    for fault in read_fields({"labels": {row.start: row.label}})[1]:
        return fault.message.removeprefix('"labels": ')
    return None


def _add(row: Row, data: dict[str, Any]) -> None:
    start = int(row.start)
    if row.kind in JUMPS:
        data.setdefault(row.kind, []).append([start, int(row.end)])
    elif row.kind in EVENTS:
        data.setdefault(row.kind, []).append(start)
    if row.label and row.kind not in EVENTS:
        data.setdefault("labels", {})[start] = row.label
