"""Who is in a room, as its members are shown them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.display.characters import Character, characters
from game.models import Chair, Game, Member
from game.rooms.choices import choices_of
from game.rooms.games import computers_for
from game.rooms.hosting import may_be_taken, may_become_host
from game.rooms.visits import Visit


class _Screen(NamedTuple):
    member: Member
    name: str  # which no other screen has
    players: list[Character]
    is_here: bool
    is_own: bool
    # What the host, if it is they who look, could hand it.
    lost_seats: list[Character]  # those that it has probably come back for
    seats_to_hand: list[Character]  # all the others


@dataclass(frozen=True)
class Company:
    visit: Visit

    @cached_property
    def cast(self) -> dict[str, Character]:
        """By creature: everybody who plays or would play, with namesakes told apart."""
        visit = self.visit
        names = dict.fromkeys(visit.creatures or self.computers, "")
        if visit.game:
            names |= zip(visit.creatures, visit.game.setup["names"], strict=False)
        names |= {chair.creature: chair.name for chair in visit.chairs}
        cast = characters(len(names), list(names.values()), creatures=list(names))
        return {who.creature: who for who in cast}

    @cached_property
    def computers(self) -> list[str]:
        """The creatures that they would play, if the game began now."""
        room = self.visit.room
        is_a_race = room.mode == Game.Mode.RACE and bool(self.visit.chairs)
        return computers_for(self.visit.chairs, choices_of(room)) if is_a_race else []

    @cached_property
    def screens(self) -> list[_Screen]:
        return [self._screen(member) for member in self.visit.members]

    @property
    def host(self) -> _Screen | None:
        return next((screen for screen in self.screens if screen.member.is_host), None)

    @property
    def watching(self) -> int:
        return sum(screen.is_here and not screen.players for screen in self.screens)

    @property
    def has_somebody_come_back(self) -> bool:
        """Only ever for the host, who can hand them their seat."""
        return any(screen.lost_seats for screen in self.screens)

    @property
    def may_become_host(self) -> bool:
        return may_become_host(self.visit)

    def _screen(self, member: Member) -> _Screen:
        visit = self.visit
        players = [self.cast[chair.creature] for chair in visit.chairs_of(member)]
        name = ", ".join(who.name for who in players) or self._watchers_names[member]
        others = [who for who in self._people if who not in players] if visit.is_host else []
        is_here, is_own = visit.is_here(member), member == visit.me
        if is_own:
            others = [who for who in others if may_be_taken(visit, who.creature)]
        if member.has_left:
            others = []
        is_waiting = is_here and not (players or is_own)
        lost = [who for who in others if is_waiting and self._may_be_back_for(member, who)]
        rest = [who for who in others if who not in lost]
        return _Screen(member, name, players, is_here, is_own, lost, rest)

    @cached_property
    def _people(self) -> list[Character]:
        """With those who have left the game under way."""
        visit = self.visit
        if visit.game:
            return [self.cast[visit.creatures[seat]] for seat in visit.game.people]
        return [self.cast[chair.creature] for chair in visit.chairs]

    def _may_be_back_for(self, watcher: Member, who: Character) -> bool:
        """A class may be watching, so only its namesake or the last to come is put forward."""
        chair = self.visit.chair_of(who.creature)
        if chair and chair.member == self.visit.me:
            return False
        if chair and _is_namesake(chair, watcher):
            return True
        is_unattended = chair is None or not self.visit.is_here(chair.member)
        return is_unattended and watcher == self.visit.members[-1]

    @cached_property
    def _watchers_names(self) -> dict[Member, str]:
        """They have no creature to tell them apart, so namesakes are numbered."""
        seen = Counter(who.name.casefold() for who in self.cast.values())
        names = {}
        for member in self.visit.watchers:
            name = member.name or _("Guest")
            while seen[name.casefold()]:
                seen[name.casefold()] += 1
                name = _("{name} ({number})").format(name=name, number=seen[name.casefold()])
            seen[name.casefold()] += 1
            names[member] = name
        return names


def _is_namesake(chair: Chair, member: Member) -> bool:
    return bool(chair.name) and chair.name.casefold() == member.name.casefold()
