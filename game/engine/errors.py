"""The ways in which the engine says no."""

from collections.abc import Iterable
from typing import NamedTuple

_LONGEST_QUOTE = 40


class RulesError(ValueError):
    """Input that the rules refuse. The message names the cause and is fit to show."""


class IllegalActionError(RulesError):
    """An action that is malformed, or not allowed in this position."""


class Fault(NamedTuple):
    message: str
    squares: tuple[int, ...] = ()


class BoardError(RulesError):
    """A refused board, with every fault found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(fault.message for fault in self.faults))


def quoted(value: object) -> str:
    """Somebody's value as it may stand in a message: escaped and short."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
