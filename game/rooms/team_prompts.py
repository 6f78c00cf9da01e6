"""A team's turn as one device in a room has it: to play, to suggest, to wait or to watch."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from django.forms.utils import flatatt
from django.urls import reverse
from django.utils.translation import gettext as _

from game.display import tips
from game.display.card_marks import CardMark
from game.display.characters import Character
from game.display.hand import Card, Offer
from game.display.plan.planner import Planner
from game.display.prompts import Message, Prompt
from game.display.roles import Member
from game.rooms.clock import milliseconds_until
from game.rooms.hands import HOLD, raised_seats, seats_that_may_raise
from game.rooms.plans import plan_of
from game.rooms.suggestions import suggested_cards
from game.rooms.table import Countdown
from game.rooms.visits import Visit


class _Hold(Countdown):
    @property
    def whole_seconds(self) -> int:
        return HOLD.seconds


class _SharedCard(NamedTuple):
    card: Card
    mark: CardMark | None
    style: str
    purpose: str  # the attributes that say what its button does
    suggesters: list[Character]
    place_in_plan: int  # from 1, or 0


@dataclass(frozen=True)
class SharedPrompt(Prompt):
    visit: Visit = field(kw_only=True)

    @cached_property
    def part(self) -> Literal["play", "suggest", "wait", "watch"]:
        """What this device's cards are for."""
        seat, game = self.hand.actor.seat, self.game
        if not game.viewer_seats:
            return "watch"
        if seat in game.playable_seats:
            return "play"
        return "wait" if seat in (*game.viewer_seats, *self.visit.covered_seats) else "suggest"

    @cached_property
    def hold(self) -> _Hold | None:
        visit, seat = self.visit, self.visit.holding_seat
        if seat is None or visit.room.hold_ends_at is None:
            return None
        left = milliseconds_until(visit, visit.room.hold_ends_at)
        return _Hold(self.hand.seats[seat], seat in self.game.viewer_seats, left)

    @property
    def who(self) -> Character:
        return self.hold.who if self.hold else self.hand.actor

    @property
    def heading(self) -> str:
        if self.hold is None or self.hand.using:
            return super().heading
        if self.hold.is_own:
            return _("Hand up!")
        return _("Wait for {name}").format(name=self.hold.who.name)

    @cached_property
    def message(self) -> Message:
        message = super().message
        if self.hold and not self.hand.using and not self.advice:
            return Message(self._on_the_hold(self.hold), "coach")
        # A hold's clock stands where the way back would.
        return message._replace(way_back="") if self.hold or self.part == "watch" else message

    @cached_property
    def planner(self) -> Planner:
        hand, plan = self.hand, plan_of(self.visit.room, self.game)
        return Planner(hand.team, hand.state, hand.seats, self.game.entries, plan)

    @property
    def shared_cards(self) -> list[_SharedCard]:
        """Plans and suggestions are about plain moves, so an ability's cards show neither."""
        planned = () if self.hand.using else self.planner.cards
        suggested = {} if self.hand.using else suggested_cards(self.visit)
        own = suggested.get(self._own_seat)
        return [
            _SharedCard(
                card,
                mark,
                style,
                flatatt(self._purpose_of(card, is_suggested=card.value == own)),
                [self.hand.seats[seat] for seat, value in suggested.items() if value == card.value],
                planned.index(card.value) + 1 if card.value in planned else 0,
            )
            for card, mark, style in self.cards
        ]

    @property
    def roles(self) -> list[tuple[Member, Offer | None, str]]:
        own = self.game.viewer_seats
        return [
            (member, offer, f"{style} own" if member.who.seat in own else style)
            for member, offer, style in super().roles
        ]

    @cached_property
    def raised(self) -> list[int]:
        return raised_seats(self.visit)

    @property
    def raiser(self) -> Character | None:
        """Whose hand this device's button raises or lowers."""
        return next((self.hand.seats[seat] for seat in seats_that_may_raise(self.visit)), None)

    @property
    def remarks(self) -> list[str]:
        """All that the team is pointing to, in words."""
        seats, planned = self.hand.seats, self.planner.cards
        remarks = [_hand_is_up(seats[seat]) for seat in self.raised]
        remarks += self._suggestions
        if planned:
            remarks.append(_("The plan: {cards}.").format(cards=", ".join(map(str, planned))))
        return remarks

    @property
    def _own_seat(self) -> int:
        return next(iter(self.visit.seats_of(self.visit.my_chairs[:1])), -1)

    @property
    def _suggestions(self) -> list[str]:
        """The other devices'."""
        return [
            _("{name} suggests the {card}.").format(name=self.hand.seats[seat].name, card=card)
            for seat, card in suggested_cards(self.visit).items()
            if seat != self._own_seat
        ]

    @cached_property
    def _suggestion_box(self) -> str:
        return reverse("room-suggest", args=[self.visit.room.code])

    def _purpose_of(self, card: Card, *, is_suggested: bool) -> dict[str, str | bool]:
        if card.action is None or self.part == "watch":
            return {"disabled": True}
        if self.part == "play":
            return {"name": "action", "value": str(card.action)}
        if self.part == "wait":  # a disabled button would drop the keyboard's focus
            return {"type": "button", "aria-disabled": "true"}
        return {
            "formaction": self._suggestion_box,
            "name": "suggest",
            "value": "0" if is_suggested else card.rank,
            "aria-pressed": "true" if is_suggested else "false",
        }

    def _on_the_hold(self, hold: _Hold) -> str:
        if hold.is_own:
            return _("They’re waiting. Tap your lit role, or put your hand down.")
        return _("{name} has a hand up, and may use a role first.").format(name=hold.who.name)

    def _coaching(self) -> Message:
        name = self.hand.actor.name
        if self.part != "play":
            return self._for_an_onlooker(name)
        if len(self._suggestions) == 1:
            return Message(self._suggestions[0], "coach")
        if self._suggestions:
            return Message(_("The faces on the cards show what the others suggest."), "coach")
        if self.hand.actor.seat not in self.game.viewer_seats:
            return Message(_("Anybody may choose a card for {name}.").format(name=name), "coach")
        return super()._coaching()

    def _for_an_onlooker(self, name: str) -> Message:
        if card := suggested_cards(self.visit).get(self._own_seat):
            return Message(_("You suggest the {card}. Tap it to take that back.").format(card=card))
        if self.raiser and any(offer.who == self.raiser for offer in self.hand.offers):
            return Message(_("Your role is lit. Be quick, or put your hand up for time."), "coach")
        if tips.extra_turn_tip(self.steps):
            return Message(_("That square gives {name} an extra turn.").format(name=name), "coach")
        if self.part == "watch":
            return Message(_("{name} is choosing a card.").format(name=name))
        return Message(_("{name} is choosing. Tap a card to suggest it.").format(name=name))


def _hand_is_up(who: Character) -> str:
    return _("Your hand is up.") if who.is_you else _("{name} has a hand up.").format(name=who.name)
