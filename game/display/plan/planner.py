"""A plan as the table shows it. It looks at the cards that were laid, and at no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.display.characters import Character
from game.display.plan.addresses import fields_of, query_of
from game.display.plan.ghosts import Ghost, ghosts_of
from game.display.plan.slots import Slot, slots_of
from game.engine.together import State, Step, Together
from game.engine.together.plans import Plan, walk


class _Choice(NamedTuple):
    """A card, and the query that a tap on it leads to: none if it cannot be tapped."""

    card: int | None
    query: str


@dataclass(frozen=True)
class Planner:
    team: Together
    state: State
    seats: Sequence[Character]
    entries: Sequence[str]  # the game's log, which led to `state`
    plan: Plan | None  # None when what was sent is no plan

    @cached_property
    def _left(self) -> tuple[int, ...] | None:
        left = self.plan.cards_left(self.entries) if self.plan else None
        return left if left is not None and set(left) <= set(self.state.face_up) else None

    @property
    def is_stale(self) -> bool:
        return self.plan is not None and self._left is None

    @property
    def cards(self) -> tuple[int, ...]:
        return self._left or ()

    @cached_property
    def steps(self) -> list[Step]:
        return list(walk(self.team, self.state, self.cards))

    @cached_property
    def slots(self) -> list[Slot]:
        return list(slots_of(self.team, self.seats, self.state, self.cards, self.steps))

    @property
    def ghosts(self) -> list[Ghost]:
        return list(ghosts_of(self.team.board, self.seats, self.state, self.steps))

    @property
    def row(self) -> list[tuple[Slot, str]]:
        """Each slot, with the query that takes its card back."""
        return [(slot, self._query_without(slot.card) if slot.card else "") for slot in self.slots]

    @property
    def spares(self) -> list[_Choice]:
        """A card that is laid keeps its place, so that no other moves under a finger."""
        return [
            _Choice(card, "" if card in self.cards else self._query_for((*self.cards, card)))
            for card in self.state.face_up
        ]

    @property
    def query(self) -> str:
        return self._query_for(self.cards)

    @property
    def fields(self) -> dict[str, str]:
        return fields_of(Plan(self.cards, len(self.entries)))

    @property
    def empty_query(self) -> str:
        return self._query_for(())

    @property
    def kept(self) -> Plan | None:
        """What the next move should carry along."""
        plan = self.plan
        return plan if plan and plan.cards and plan.is_within_an_undo(self.entries) else None

    @property
    def kept_fields(self) -> dict[str, str]:
        return fields_of(self.kept) if self.kept else {}

    @property
    def kept_query(self) -> str:
        return query_of(self.kept) if self.kept else ""

    @property
    def next_card(self) -> int | None:
        """No child is pointed to a card that the team has seen lose."""
        return self.cards[0] if self.steps and not self.steps[0].state.lost else None

    @property
    def verdict(self) -> str:
        if not self.steps:
            return "empty"
        if outcome := self.team.outcome(self.steps[-1].state):
            return "home" if outcome.won else "oops"
        return "through" if len(self.cards) == len(self.state.face_up) else "open"

    @property
    def words(self) -> str:
        if self.plan is None:
            return _("That is not a plan: lay each card once. Let’s start afresh.")
        if self.is_stale:
            return _("Those cards don’t fit the game as it is now. Let’s start afresh.")
        if self.verdict == "oops":
            return _mishap_words(self.slots[len(self.steps) - 1])
        if self.verdict == "open":
            who = self.seats[self.steps[-1].state.to_move]
            if who.is_you:
                return _("So far so good. Which card for you?")
            return _("So far so good. Which card for {name}?").format(name=who.name)
        return {
            "empty": _("Let’s pretend! Tap the cards in the order to try."),
            "through": _("That works! Everybody gets through."),
            "home": _("That brings everybody home!"),
        }[self.verdict]

    def _query_without(self, card: int) -> str:
        return self._query_for(tuple(each for each in self.cards if each != card))

    def _query_for(self, cards: tuple[int, ...]) -> str:
        return query_of(Plan(cards, len(self.entries)))


def _mishap_words(slot: Slot) -> str:
    """It is the card that goes wrong, never a child."""
    return {
        "snake": _("Oops, the {card} meets a snake. Tap it to take it back."),
        "go-back": _("Oops, the {card} meets a go-back sign. Tap it to take it back."),
        "asleep": _("Oops, the {card} misses a turn. Tap it to take it back."),
        "apart": _("Oops, the {card} goes too far. Tap it to take it back."),
    }[slot.twist].format(card=slot.card)
