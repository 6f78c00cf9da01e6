"""The site's own creatures, redrawn from their SVG files. It knows only the SVG that they use."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from django.contrib.staticfiles import finders
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.pathobject import PDFPathObject

from game.printing.sheet import Sheet

_SIDE = 100
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_ARGUMENT_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4}
_INHERITED = {"fill": "#000", "stroke": "none", "stroke-width": "1"}


def draw_creature(sheet: Sheet, creature: str, x: float, y: float, size: float) -> None:
    """Centred on (x, y)."""
    drawing = _drawing_of(creature)
    sheet.saveState()
    sheet.translate(x - size / 2, y + size / 2)
    sheet.scale(size / _SIDE, -size / _SIDE)
    sheet.setLineCap(1)
    sheet.setLineJoin(1)
    _draw(sheet, drawing, drawing, _INHERITED)
    sheet.restoreState()


@cache
def _drawing_of(creature: str) -> Element:
    return ElementTree.parse(str(finders.find(f"img/{creature}.svg"))).getroot()


def _draw(sheet: Sheet, drawing: Element, element: Element, inherited: dict[str, str]) -> None:
    tag = element.tag.rpartition("}")[2]
    paint = {name: element.get(name, value) for name, value in inherited.items()}
    sheet.saveState()
    if matrix := element.get("transform"):
        sheet.transform(*map(float, _NUMBER.findall(matrix)))
    if tag in ("svg", "g", "use"):
        for child in [_by_id(drawing, element.attrib["href"])] if tag == "use" else element:
            _draw(sheet, drawing, child, paint)
    elif tag in ("path", "circle", "ellipse"):
        fill, stroke = (_colour(drawing, paint[name]) for name in ("fill", "stroke"))
        if fill:
            sheet.setFillColor(fill)
        if stroke:
            sheet.setStrokeColor(stroke)
        sheet.setLineWidth(float(paint["stroke-width"]))
        outline = _outline(sheet.beginPath(), element)
        sheet.drawPath(outline, int(bool(stroke)), int(bool(fill)))
    sheet.restoreState()


def _by_id(drawing: Element, reference: str) -> Element:
    return next(part for part in drawing.iter() if f"#{part.get('id')}" == reference)


def _colour(drawing: Element, paint: str) -> Color | None:
    """A gradient prints as its middle colour."""
    if paint.startswith("url("):
        stops = _by_id(drawing, paint[4:-1])
        paint = stops[len(stops) // 2].attrib["stop-color"]
    if paint == "none":
        return None
    return HexColor(re.sub(r"\w", r"\g<0>\g<0>", paint) if len(paint) == len("#fff") else paint)


def _outline(path: PDFPathObject, element: Element) -> PDFPathObject:
    if "d" in element.attrib:
        _trace(path, element.attrib["d"])
        return path
    x, y = (float(element.get(name, 0)) for name in ("cx", "cy"))
    across, down = (float(element.get(name, element.get("r", 0))) for name in ("rx", "ry"))
    path.ellipse(x - across, y - down, 2 * across, 2 * down)
    return path


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        if letter in "zZ":
            yield "z", []
            continue
        numbers, count = list(map(float, _NUMBER.findall(text))), _ARGUMENT_COUNTS[letter.lower()]
        for start in range(0, len(numbers), count):
            yield letter, numbers[start : start + count]
            letter = {"m": "l", "M": "L"}.get(letter, letter)


def _trace(path: PDFPathObject, data: str) -> None:
    """Points are complex numbers."""
    here = began = handle = 0j
    for letter, numbers in _commands(data):
        verb, origin = letter.lower(), here if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if verb == "h":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif verb == "v":
            points = [complex(here.real, origin.imag + numbers[0])]
        elif verb == "s":
            points.insert(0, 2 * here - handle)
        elif verb == "q":
            points = [(here + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]]
        coordinates = [part for point in points for part in (point.real, point.imag)]
        if verb == "z":
            path.close()
            points = [began]
        elif verb == "m":
            path.moveTo(*coordinates)
            began = points[0]
        elif len(points) == 1:
            path.lineTo(*coordinates)
        else:
            path.curveTo(*coordinates)
        here, handle = points[-1], points[-2 if verb in "cs" else -1]
