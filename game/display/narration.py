"""Steps of either game as lines of the log, each carrying the events that the browser plays."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.display.characters import Seat
from game.engine import race, together
from game.engine.board import Board
from game.engine.events import Event, Kind
from game.engine.together.actions import Verb


class Move(NamedTuple):
    who: Seat
    words: str
    events: Sequence[Event]
    face: int = 0  # the roll or card, if there was one
    tally: int = 0  # the seat's turns, or the team's cards, once the move is over

    @property
    def script(self) -> str:
        return ",".join(f"{kind} {seat} {start} {end}" for kind, seat, start, end in self.events)


def race_moves(board: Board, seats: Sequence[Seat], steps: Iterable[race.Step]) -> Iterator[Move]:
    for step in steps:
        turns = list(step.state.turns)
        passes = [event for event in step.events if event.kind is Kind.PASS]
        for event in passes:
            turns[event.seat] -= 1
        own = step.events[: len(step.events) - len(passes)]
        words = ", ".join(_clause(board, event, step.roll) for event in own)
        yield Move(seats[step.seat], words, own, step.roll, turns[step.seat])
        for event in passes:
            turns[event.seat] += 1
            yield Move(seats[event.seat], "turn missed", [event], tally=turns[event.seat])


def team_moves(
    board: Board, seats: Sequence[Seat], steps: Iterable[together.Step]
) -> Iterator[Move]:
    for step in steps:
        verb, card, target = step.action
        distance = card * 2 if verb is Verb.DOUBLE else card
        words = ", ".join(_clause(board, event, distance) for event in step.events)
        pushed = seats[target - 1].name if verb is Verb.PUSH else ""
        opening = _ABILITY_WORDS[verb].format(card=card, pushed=pushed)
        yield Move(seats[step.seat], opening + words, step.events, card, step.state.cards)


_ABILITY_WORDS = {
    Verb.PLAY: "",
    Verb.PUSH: "pushes {pushed}, ",
    Verb.SPRINT: "sprints, ",
    Verb.BANK: "banks, ",
    Verb.SKIP: "drops anchor, ",
    Verb.REUSE: "reuses the {card}, ",
    Verb.DOUBLE: "doubles the {card}, ",
    Verb.INSURE: "",
}
_CLAUSES = {
    Kind.HOP: "{start} + {distance} = {total}",
    Kind.BOUNCE: "bounce back to {end}",
    Kind.STAY: "{start} + {distance} is too far, stay on {start}",
    Kind.CLIMB: "ladder{label} to {end}",
    Kind.SLIDE: "snake{label} to {end}",
    Kind.HOME: "home!",
    Kind.EXTRA: "go again",
    Kind.MISS: "miss a turn",
    Kind.PASS: "stays on {end}",
    Kind.RESET: "all cards face up",
    Kind.INSURE: "insures {end}",
    Kind.SAFE: "safe there",
    Kind.BITTEN: "{danger}",
    Kind.SNAPPED: "the leash snaps between {start} and {end}",
}


def _clause(board: Board, event: Event, distance: int) -> str:
    label = board.label_at.get(event.start)
    return _CLAUSES[event.kind].format(
        start=event.start,
        end=event.end,
        distance=distance,
        total=event.start + distance,
        label=f" of {label}" if label else "",
        danger="a snake!" if event.end in board.jumps else "a miss-a-turn square!",
    )
