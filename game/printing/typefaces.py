"""Finding a font on this machine that has every letter of somebody's words."""

import re
from functools import cache
from pathlib import Path

from PIL import ImageFont

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "C:/Windows/Fonts",
)
# Upright sans faces that between them cover most scripts, on Linux, macOS and Windows.
_WIDE_FACES = re.compile(
    r"(DejaVuSans|NotoSans\w*-Regular|FreeSans|Lohit-\w+|DroidSansFallback\w*|wqy-\w+"
    r"|Arial Unicode|arial|Nirmala|LeelawUI|msyh|malgun)\.(ttf|ttc|otf)",
    re.IGNORECASE,
)
_IN_NO_FONT = "\U0010ffff"


def system_font_for(text: str) -> Path | None:
    return next((path for path in _system_fonts() if _covers(path, text)), None)


@cache
def _system_fonts() -> tuple[Path, ...]:
    found = (path for folder in _FOLDERS for path in Path(folder).rglob("*"))
    faces = (path for path in found if _WIDE_FACES.fullmatch(path.name))
    return tuple(sorted(faces, key=lambda path: (len(path.name), path)))


def _covers(path: Path, text: str) -> bool:
    try:
        font = ImageFont.truetype(path, 16, layout_engine=ImageFont.Layout.BASIC)
    except OSError:
        return False
    box = bytes(font.getmask(_IN_NO_FONT))
    return all(bytes(font.getmask(letter)) != box for letter in set(text) - {" "})
