"""What is shown for a moment and is no move: a reaction, or who asked for the team's help."""

from typing import NamedTuple

from django.utils.translation import gettext as _, gettext_lazy

from game.rooms.changes import changing, require_player
from game.rooms.errors import RoomError
from game.rooms.visits import Visit

# Each is drawn in static/img/reactions.svg.
REACTIONS = {
    "cheer": gettext_lazy("Hooray!"),
    "laugh": gettext_lazy("Ha ha!"),
    "wow": gettext_lazy("Wow!"),
    "oh-no": gettext_lazy("Oh no!"),
    "love": gettext_lazy("Love you!"),
    "wave": gettext_lazy("Hello!"),
}
_KEPT = 12
_SECONDS_OF_NEWS = 15
_SECONDS_BETWEEN_REACTIONS = 0.7


class _Event(NamedTuple):
    version: int  # the room's
    at: float
    creature: str
    kind: str


def note(visit: Visit, creature: str, kind: str) -> None:
    """Within `changing`."""
    room = visit.room
    event = _Event(room.version, visit.now.timestamp(), creature, kind)
    room.events = [*room.events, list(event)][-_KEPT:]


def events_since(visit: Visit, version: int) -> list[_Event]:
    """Only the fresh ones: a phone that wakes up has no use for an old cheer."""
    events = (_Event(*stored) for stored in visit.room.events)
    oldest = visit.now.timestamp() - _SECONDS_OF_NEWS
    return [event for event in events if event.version > version and event.at > oldest]


def react(visit: Visit, reaction: str) -> None:
    """A child who drums on one sends a few of them."""
    if reaction not in REACTIONS:
        raise RoomError(_("There is no such reaction."))
    require_player(visit)
    creature = visit.my_chairs[0].creature
    lately = visit.now.timestamp() - _SECONDS_BETWEEN_REACTIONS
    if not any(each.creature == creature and each.at > lately for each in events_since(visit, 0)):
        with changing(visit) as fresh:
            note(fresh, creature, reaction)
