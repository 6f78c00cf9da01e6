"""A player's finished races, as light rows that the figures and the album both read."""

import json
from datetime import datetime
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Case, F, Value, When

from accounts.album.merging import WAS_FIRST
from daily.models import Attempt
from game.engine.house_rules import HouseRule, read_house_rules
from game.models import ROOM_OCCASION, BoardRevision, Game, Player
from game.models.games import is_first_seat_held
from game.models.moments import as_text, moment_from

# A seat's part in its race. Any other is the first that the player held, and names the occasion.
_PRACTICE, _SECOND_IN_A_ROOM, _SECOND_ON_A_DEVICE = "practice", "second in a room", "second"


class _RaceKind(NamedTuple):
    """What thousands of one player's races have in common."""

    house_rules: frozenset[HouseRule]
    is_in_a_room: bool
    is_counted: bool  # in the figures
    is_a_second_seat: bool
    is_in_the_album: bool


class RaceRow(NamedTuple):
    """From one seat."""

    revision_id: int
    place: int
    score: int | None
    turns: int
    ladders: int
    snakes: int
    rolls: str
    seats: int
    kind: _RaceKind
    end: str  # it sorts as its moment does, and few are ever read

    @property
    def finished_at(self) -> datetime:
        return moment_from(self.end)


def races_of(player: Player) -> list[RaceRow]:
    """From every seat that they held, oldest first."""
    practice = Attempt.objects.filter(player=player, counts=False).values("game")
    # Only a race has places. Saying so spares looking up every game of the other mode.
    finished = player.seats.filter(game__mode=Game.Mode.RACE, place__isnull=False)
    rows = finished.values_list(
        "game__revision_id",
        *("number", "place", "score", "turns", "ladders", "snakes"),
        "game__log",
        as_text("game__finished_at"),
        as_text("game__setup"),
        Case(
            When(game__in=practice, then=Value(_PRACTICE)),
            When(is_first_seat_held(), then=F("game__occasion")),
            When(game__occasion=ROOM_OCCASION, then=Value(_SECOND_IN_A_ROOM)),
            default=Value(_SECOND_ON_A_DEVICE),
        ),
    )
    races = []
    for revision, number, place, score, turns, ladders, snakes, log, end, setup, part in rows:
        rolls, kind = log.split(","), _kind_of(setup, part)
        races.append(
            RaceRow(
                revision, place, score, turns, ladders, snakes, rolls[number], len(rolls), kind, end
            )
        )
    return sorted(races, key=attrgetter("end"))


def counted(races: list[RaceRow]) -> list[RaceRow]:
    """Practice is left out: its rolls are known, so it could be repeated to swell a figure."""
    return [race for race in races if race.kind.is_counted]


def revisions_in(races: list[RaceRow]) -> dict[int, BoardRevision]:
    return revisions_by_id({race.revision_id for race in races})


def revisions_by_id(ids: set[int]) -> dict[int, BoardRevision]:
    return BoardRevision.objects.select_related("board__current").in_bulk(ids)


@lru_cache(maxsize=256)
def _kind_of(setup_json: str, part: str) -> _RaceKind:
    """The album keeps what signing in may have taken out of the figures.

    A guest and an account may each have had a first go at one Daily, or a seat in one room.
    """
    setup = json.loads(setup_json)
    is_counted = part not in (_PRACTICE, _SECOND_IN_A_ROOM, _SECOND_ON_A_DEVICE)
    return _RaceKind(
        read_house_rules(setup.get("house_rules", ())),
        is_in_a_room=part in (ROOM_OCCASION, _SECOND_IN_A_ROOM),
        is_counted=is_counted,
        is_a_second_seat=part in (_SECOND_IN_A_ROOM, _SECOND_ON_A_DEVICE),
        is_in_the_album=is_counted or part == _SECOND_IN_A_ROOM or WAS_FIRST in setup,
    )
