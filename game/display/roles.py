"""The roles of Together in a player's words."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _, gettext_noop

from game.display.characters import Character
from game.engine.together.roles import Role
from game.names import ROLE_NAMES

ROLE_LINES = {
    Role.PUSHER: gettext_noop("Play a card on another pawn"),
    Role.SPRINTER: gettext_noop("Play a second card now"),
    Role.BANKER: gettext_noop("Turn all six cards face up"),
    Role.ANCHOR: gettext_noop("Stay put and use no card"),
    Role.CARTOGRAPHER: gettext_noop("Move by a face-down card"),
    Role.DUPLICATOR: gettext_noop("Move double a card’s number"),
    Role.INSURER: gettext_noop("Put one bad square to sleep"),
}
_INTRODUCTIONS = {
    Role.PUSHER: _("<bdi>{name}</bdi> is the pusher"),
    Role.SPRINTER: _("<bdi>{name}</bdi> is the sprinter"),
    Role.BANKER: _("<bdi>{name}</bdi> is the banker"),
    Role.ANCHOR: _("<bdi>{name}</bdi> is the anchor"),
    Role.CARTOGRAPHER: _("<bdi>{name}</bdi> is the cartographer"),
    Role.DUPLICATOR: _("<bdi>{name}</bdi> is the duplicator"),
    Role.INSURER: _("<bdi>{name}</bdi> is the insurer"),
}


class Member(NamedTuple):
    """A pawn that has a role."""

    who: Character
    role: Role
    used: bool = False

    @property
    def title(self) -> str:
        return str(ROLE_NAMES[self.role])

    @property
    def line(self) -> str:
        return str(_(ROLE_LINES[self.role]))

    @property
    def introduction(self) -> str:
        """As HTML."""
        return format_html(str(_INTRODUCTIONS[self.role]), name=self.who.name)


def role_guide() -> list[tuple[str, str]]:
    """Every role's name, and what it does."""
    return [(str(ROLE_NAMES[role]), str(_(line))) for role, line in ROLE_LINES.items()]


def members_of(
    seats: Sequence[Character], roles: Sequence[Role | None], used: Sequence[bool] = ()
) -> list[Member]:
    return [
        Member(who, role, bool(used) and used[who.seat])
        for who, role in zip(seats, roles, strict=True)
        if role
    ]
