"""Which pictures are taken in, and why one is not. It needs no Pillow, so a web process can ask."""

import re
from collections.abc import Mapping
from enum import Enum, auto

# A 200-megapixel phone takes 16,320 by 12,240 pixels, in 30 to 70 MB.
LARGEST_PHOTO = 100 * 2**20
# No camera writes the last two, and they cannot be decoded small.
_MOST_MEGAPIXELS = {"JPEG": 250, "HEIC": 250, "PNG": 80, "WebP": 80}
SHORTEST_SIDE = 120
MOST_TIMES_LONGER = 5


class Flaw(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    PDF = auto()
    VIDEO = auto()
    OTHER_KIND = auto()
    DAMAGED = auto()
    TOO_MANY_PIXELS = auto()
    TINY = auto()
    THIN = auto()


class UnfitPhotoError(Exception):
    """`facts` are the parameters of the sentence that explains the flaw."""

    def __init__(self, flaw: Flaw, facts: Mapping[str, object] | None = None) -> None:
        super().__init__(flaw, facts)
        self.flaw, self.facts = flaw, facts or {}


# The first that fits. HEIC shares its container with AVIF, Canon's raw files and most videos.
_SIGNATURES: dict[bytes, str | Flaw] = {
    rb"\Z": Flaw.EMPTY,
    rb"\xff\xd8\xff": "JPEG",
    rb"\x89PNG": "PNG",
    rb"RIFF....WEBP": "WebP",
    rb"....ftyp(avi[fs]|crx |M4A |mif1.{4,16}avif)": Flaw.OTHER_KIND,
    rb"....ftyp(he[iv][cmsx]|m[is]f1)": "HEIC",
    rb"....(ftyp|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF....AVI ": Flaw.VIDEO,
    rb"\s*%PDF": Flaw.PDF,
}


def kind_of(data: bytes) -> str:
    """A key of _MOST_MEGAPIXELS. It goes by the first bytes, because a file's name can be wrong."""
    if len(data) > LARGEST_PHOTO:
        raise UnfitPhotoError(Flaw.TOO_LARGE)
    kind = _by_its_first_bytes(data)
    if isinstance(kind, Flaw):
        raise UnfitPhotoError(kind)
    return kind


def is_a_picture(data: bytes) -> bool:
    return _by_its_first_bytes(data) in _MOST_MEGAPIXELS


def check_size(kind: str, width: int, height: int) -> None:
    facts = {"width": width, "height": height}
    shorter, longer = sorted((width, height))
    if width * height > _MOST_MEGAPIXELS[kind] * 1_000_000:
        raise too_many_pixels(kind)
    if longer > MOST_TIMES_LONGER * shorter:
        raise UnfitPhotoError(Flaw.THIN, facts)
    if shorter < SHORTEST_SIDE:
        raise UnfitPhotoError(Flaw.TINY, facts)


def too_many_pixels(kind: str) -> UnfitPhotoError:
    facts = {"kind": kind, "megapixels": _MOST_MEGAPIXELS[kind]}
    return UnfitPhotoError(Flaw.TOO_MANY_PIXELS, facts)


def _by_its_first_bytes(data: bytes) -> str | Flaw:
    fitting = (kind for mark, kind in _SIGNATURES.items() if re.match(mark, data[:64], re.DOTALL))
    return next(fitting, Flaw.OTHER_KIND)
