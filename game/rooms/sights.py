"""What a team's screen shows, as a stamp, and so which moves it has missed."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from uuid import UUID

from game.engine.together import State, Step
from game.models import Advice, Game
from game.models.statements import Select
from game.play.helpers import helper_of
from game.play.together import team_of
from game.rooms.hands import raised_seats
from game.rooms.stamps import stamp_of
from game.rooms.visits import Visit

# A screen that has fallen far behind shows only the end of what it missed.
_MOST_MOVES_SHOWN = 12
_ADVICE = ("winnable", "hint", "last_chance")


class _Sight(NamedTuple):
    stamp: str
    advice: Advice | None


class _Missed(NamedTuple):
    kept: int  # the moves on the screen that still stand
    skipped: int  # those after them that only go into the log
    start: State  # from which the rest are acted out


def sight_of(visit: Visit, game: Game) -> _Sight:
    """The stamp spells the log out, since after an undo no count says where a screen parted."""
    room = visit.room
    rows = _advice_on_a_position().rows(game.pk.hex, game.undos, len(game.entries))
    shown = stamp_of(
        (game.version, helper_of(game), rows, game.playable_seats),
        (raised_seats(visit), visit.holding_seat, visit.covered_seats),
        (sorted(room.suggestions.items()), sorted(room.plan.items())),
    )
    advice = Advice(**dict(zip(_ADVICE, rows[0], strict=True))) if rows else None
    return _Sight(".".join([shown, *game.entries]), advice)


def entries_in(stamp: str) -> list[str]:
    return stamp.split(".")[1:]


def moves_in_common(one: Sequence[str], other: Sequence[str]) -> int:
    """At the beginning of two logs."""
    pairs = enumerate(zip(one, other, strict=False))
    parting = (count for count, (entry, rival) in pairs if entry != rival)
    return next(parting, min(len(one), len(other)))


def missed_since(seen: Sequence[str], game: Game, steps: Sequence[Step]) -> _Missed:
    kept = moves_in_common(seen, game.entries)
    unshown = max(kept, len(steps) - _MOST_MOVES_SHOWN)
    start = steps[unshown - 1].state if unshown else team_of(game).start()
    return _Missed(kept, unshown - kept, start)


@cache
def _advice_on_a_position() -> Select:
    """Its parameters are the game's id, its undos and its moves."""
    on_it = Advice.objects.filter(game=UUID(int=0)).filter(undos=0).filter(moves=0)
    return Select(on_it.values_list(*_ADVICE))
