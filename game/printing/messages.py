"""Writing the printout's own words, which in another language may be much longer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import get_language_bidi
from reportlab.lib.colors import Color

from game.painting.captions.wrapping import unbroken_pieces
from game.printing.lettering import Lettering, needs_outlines, our_lettering, write_fitted
from game.printing.sheet import BODY, BOLD, DISPLAY, GREEN, INK, MUTED, Sheet

_TAG = re.compile(r"(</?b>)")
_SPACE = 0.3  # in ems
_STEP_DOWN = 0.96


class _Run(NamedTuple):
    text: str  # with any space that follows it
    font: str


class Passage(NamedTuple):
    """A message broken into lines. It may have <b> in it."""

    lines: list[list[tuple[Lettering, float]]]  # each run, and the ems that it takes up
    size: float
    leading: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    def draw(self, sheet: Sheet, left: float, top: float, *, is_centred: bool = False) -> None:
        for row, line in enumerate(self.lines):
            ems = sum(taken for _, taken in line)
            size = min(self.size, self.width / max(ems, 0.1))  # one word may be too long
            along = (self.width - ems * size) / 2 if is_centred else 0
            for words, taken in line:
                x = self.width - along - words.ems * size if get_language_bidi() else along
                words.draw(sheet, left + x, top - self.size - row * self.leading, size, INK)
                along += taken * size


def passage_of(message: str, size: float, width: float, *, most_height: float = 1e9) -> Passage:
    """At `size`, or as much smaller as keeps it within `most_height`."""
    is_outlined = needs_outlines(_TAG.sub("", message))

    def measured(line: list[_Run]) -> list[tuple[Lettering, float]]:
        runs = [our_lettering(*run, is_among_outlines=is_outlined) for run in line]
        gaps = [_SPACE * run.text.endswith(" ") for run in line[:-1]]
        return [(run, run.ems + gap) for run, gap in zip(runs, [*gaps, 0], strict=True)]

    while True:
        lines: list[list[_Run]] = []
        for word in _words(message):
            longer = _joined([*lines[-1], *word]) if lines else None
            if longer and sum(taken for _, taken in measured(longer)) * size <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        passage = Passage(list(map(measured, lines)), size, 1.38 * size, width)
        if passage.height <= most_height:
            return passage
        size *= _STEP_DOWN


def write_heading(sheet: Sheet, text: str, x: float, y: float, size: float, width: float) -> None:
    write_fitted(sheet, our_lettering(text, DISPLAY), x, y, size, width, GREEN)


def write_centred(
    sheet: Sheet,
    text: str,
    x: float,
    y: float,
    size: float,
    width: float,
    font: str = BODY,
    colour: Color = MUTED,
) -> None:
    write_fitted(sheet, our_lettering(text, font), x, y, size, width, colour, anchor=0.5)


def _words(message: str) -> Iterator[list[_Run]]:
    """A line may end after each. One may be partly bold, as before a full stop."""
    font, fonts = BODY, []
    for part in _TAG.split(message):
        if _TAG.fullmatch(part):
            font = BOLD if part == "<b>" else BODY
        else:
            fonts += [font] * len(part)
    each_font = iter(fonts)
    for piece in unbroken_pieces(_TAG.sub("", message)):
        yield _joined([_Run(letter, next(each_font)) for letter in piece])


def _joined(runs: list[_Run]) -> list[_Run]:
    joined = runs[:1]
    for run in runs[1:]:
        if run.font == joined[-1].font or run.text.isspace():
            joined[-1] = _Run(joined[-1].text + run.text, joined[-1].font)
        else:
            joined.append(run)
    return joined
