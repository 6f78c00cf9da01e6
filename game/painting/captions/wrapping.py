"""The ways of breaking a few words into lines, in any script."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

Measure = Callable[[str], float]  # a line's width, in ems

_MOST_LINES = 4
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_IDEOGRAPH = r"[\u3040-\u30ff\u3400-\u9fff]"
# After a space or a word's hyphen, and before any letter of a script that has no spaces.
_BREAK = re.compile(rf"(?<= )(?![?!:;»])|(?<=[^\W\d]-)(?=\w)|(?<=[^ (「])(?={_IDEOGRAPH})")


class Wrapping(NamedTuple):
    lines: tuple[str, ...]
    ems: float  # of the widest


def wrappings(words: str, measure: Measure) -> list[Wrapping]:
    """In one line, then in more and narrower ones, as even as they can be. No word is cut."""
    pieces = unbroken_pieces(words)
    found: dict[int, Wrapping] = {}
    width = measure(words)
    while len(lines := _filled(pieces, width, measure)) <= _MOST_LINES:
        widest = max(map(measure, lines))
        if widest > width:
            break
        found[len(lines)] = Wrapping(lines, widest)
        width = widest - 0.01
    return list(found.values())


def unbroken_pieces(words: str) -> list[str]:
    """A line may end after each."""
    return [piece for piece in _BREAK.split(words) if piece]


def clusters(word: str) -> list[str]:
    """For a word that must be cut: a letter keeps its marks, and a conjunct stays whole."""
    found: list[str] = []
    for letter in word:
        is_mark = unicodedata.category(letter).startswith("M") or letter in _JOINERS
        if found and (is_mark or _is_virama(found[-1].rstrip(_JOINERS)[-1:] or " ")):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _is_virama(letter: str) -> bool:
    """In India's scripts, it joins one consonant to the next."""
    return unicodedata.combining(letter) == 9


def runs_leftwards(words: str) -> bool:
    """By its first letter, as `dir="auto"` decides."""
    kinds = map(unicodedata.bidirectional, words)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def _filled(pieces: Sequence[str], width: float, measure: Measure) -> tuple[str, ...]:
    lines = [pieces[0]]
    for piece in pieces[1:]:
        if measure((lines[-1] + piece).strip()) <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return tuple(line.strip() for line in lines)
