"""Words in any script. What no font here can show is left out, never boxed."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from fontTools.pens.svgPathPen import SVGPathPen
from PIL import Image
from reportlab.lib.colors import Color, black
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from game.painting.writing.shaping import (
    EM,
    HEAVY,
    REGULAR,
    Glyph,
    LeftwardLine,
    Line,
    shaped,
    without_ornaments,
)
from game.printing.paths import trace
from game.printing.sheet import BODY, Sheet

_PIXELS_TO_AN_EM = 120
_NON_ZERO = 1  # the way of filling in which a glyph's strokes may overlap


class MissingLettersError(Exception):
    """This machine cannot show the printout's own words in the active language."""


class SetText(NamedTuple):
    """Letters that stand side by side, each with one shape."""

    text: str
    font: str

    @property
    def ems(self) -> float:
        return pdfmetrics.stringWidth(self.text, self.font, 1)

    def draw(self, sheet: Sheet, x: float, y: float, size: float, colour: Color) -> None:
        sheet.setFillColor(colour)
        sheet.setFont(self.font, size)
        sheet.drawString(x, y, self.text)


class _OutlinedText(NamedTuple):
    """Letters that our embedded fonts lack. As outlines, they may come from any kind of font."""

    line: Line

    @property
    def ems(self) -> float:
        return self.line.ems

    def draw(self, sheet: Sheet, x: float, y: float, size: float, colour: Color) -> None:
        sheet.setFillColor(colour)
        with _standing_for(sheet, self.line.text, x, y, size, self.ems):
            for glyph in self.line.glyphs:
                form, scale = _form_of(sheet, glyph), size / EM
                sheet.saveState()
                sheet.transform(scale, 0, 0, scale, x + glyph.x * scale, y + glyph.y * scale)
                sheet.doForm(form)
                sheet.restoreState()


class ShapedText(NamedTuple):
    """Letters that run leftwards, as Pillow's picture of them."""

    text: str
    path: Path

    @property
    def ems(self) -> float:
        return LeftwardLine(*self).ems

    def draw(self, sheet: Sheet, x: float, y: float, size: float, colour: Color) -> None:
        ink = tuple(round(part * 255) for part in (black if sheet.saves_ink else colour).rgb())
        mask = LeftwardLine(*self).mask(_PIXELS_TO_AN_EM)
        picture = Image.new("RGB", mask.size, ink)
        picture.putalpha(mask)
        box = x - size / 2, y - 0.6 * size, mask.width / _PIXELS_TO_AN_EM * size, 2 * size
        with _standing_for(sheet, self.text, x, y, size, self.ems):
            sheet.drawImage(ImageReader(picture), *box, mask="auto")


Lettering = SetText | _OutlinedText | ShapedText


@lru_cache(maxsize=256)
def lettering_for(text: str, font: str, *, is_among_outlines: bool = False) -> Lettering | None:
    """In `font` if it can be. Emoji and other ornaments may be dropped, but never a letter."""
    # Vera would show a soft hyphen, and Fredoka One has no no-break space.
    whole = " ".join(unicodedata.normalize("NFC", text).replace("\N{SOFT HYPHEN}", "").split())
    for candidate in () if is_among_outlines else (font, BODY):
        if _has_every_letter(candidate, whole):
            return SetText(whole, candidate)
    plain = without_ornaments(whole)
    if not plain:
        return None
    if plain != whole:
        return lettering_for(plain, font, is_among_outlines=is_among_outlines)
    line = shaped(plain, REGULAR if font == BODY else HEAVY)
    if isinstance(line, LeftwardLine):
        return ShapedText(*line)
    return _OutlinedText(line) if line else None


def our_lettering(text: str, font: str, *, is_among_outlines: bool = False) -> Lettering:
    """For a message, which cannot be left out as a maker's words can."""
    if not without_ornaments(text):
        return lettering_for(text, font) or SetText("", font)
    if lettering := lettering_for(text, font, is_among_outlines=is_among_outlines):
        return lettering
    raise MissingLettersError(text)


def needs_outlines(text: str) -> bool:
    """Then the numbers beside it are outlined too, so that they share its typeface."""
    return not isinstance(lettering_for(text, BODY), SetText)


def ems_of(text: str, font: str = BODY) -> float:
    lettering = lettering_for(text, font)
    return lettering.ems if lettering else 0


def write_fitted(
    sheet: Sheet,
    words: Lettering,
    x: float,
    y: float,
    size: float,
    width: float,
    colour: Color,
    *,
    anchor: float = 0,
) -> None:
    """At `size`, or as much smaller as keeps it within `width`.

    `anchor` is the share of the words that lies left of `x`.
    """
    size = min(size, width / max(words.ems, 0.1))
    words.draw(sheet, x - anchor * words.ems * size, y, size, colour)


def _has_every_letter(font: str, text: str) -> bool:
    glyphs = cast(TTFont, pdfmetrics.getFont(font)).face.charToGlyph
    return all(ord(letter) in glyphs for letter in text)


@contextmanager
def _standing_for(
    sheet: Sheet, text: str, x: float, y: float, size: float, ems: float
) -> Iterator[None]:
    """The words go with their drawing, for searching, copying and reading aloud."""
    sheet.addLiteral(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
    yield
    sheet.saveState()  # or all later text would be invisible too
    sheet.setFont(BODY, size)
    sheet.drawString(x, y, "." * max(1, round(ems * 3)), mode=3)
    sheet.restoreState()
    sheet.addLiteral("EMC")


def _form_of(sheet: Sheet, glyph: Glyph) -> str:
    """Each outline is in the file once."""
    name = "".join(filter(str.isalnum, f"{glyph.path.stem}w{glyph.weight}g{glyph.number}"))
    if not sheet.hasForm(name):
        pen = SVGPathPen(None, ntos=lambda number: str(round(number)))
        glyph.font.draw_glyph_with_pen(glyph.number, pen)
        sheet.beginForm(name, -2 * EM, -2 * EM, 4 * EM, 2 * EM)
        if data := pen.getCommands():
            path = sheet.beginPath()
            trace(path, data)
            sheet.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO)
        sheet.endForm()
    return name
