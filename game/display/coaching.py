"""Together in a player's words: the roles, hints, lessons, and why a game was lost."""

from collections.abc import Sequence

from game.display.characters import Seat
from game.engine.events import Kind
from game.engine.together import Step, Together
from game.engine.together.actions import Action, Verb
from game.engine.together.roles import Role

ROLE_LINES = {
    Role.PUSHER: "Play a card on another pawn",
    Role.SPRINTER: "Play a second card now",
    Role.BANKER: "Turn all six cards face up",
    Role.ANCHOR: "Stay put and use no card",
    Role.CARTOGRAPHER: "Move by a face-down card",
    Role.DUPLICATOR: "Move double a card’s number",
    Role.INSURER: "Put one bad square to sleep",
}
_ADVICE = {
    Verb.PLAY: "play the {card}",
    Verb.PUSH: "use the pusher: push {pushed} with the {card}",
    Verb.SPRINT: "use the sprinter, with the {card}",
    Verb.BANK: "use the banker",
    Verb.SKIP: "use the anchor",
    Verb.REUSE: "use the cartographer, with the {card}",
    Verb.DOUBLE: "use the duplicator, with the {card}",
    Verb.INSURE: "use the insurer, on square {target}",
}


def advice(action: Action, seats: Sequence[Seat]) -> str:
    pushed = seats[action.target - 1].name if action.verb is Verb.PUSH else ""
    card = "ace" if action.card == 1 else action.card
    return _ADVICE[action.verb].format(card=card, pushed=pushed, target=action.target)


def lesson(team: Together, steps: Sequence[Step]) -> str | None:
    """One rule at a time, as a first game comes to it."""
    opening = (
        "You are one team. Pick a card to move that far, and get every pawn home.",
        f"Stay within {team.leash} squares of each other: inside the blue leash on the board.",
        "Never stop on a snake’s head or a miss-a-turn square, or everybody loses.",
        "Played cards stay down, so leave the next pawn one that it can use.",
        "Ladders are always climbed. A long one can snap the leash!",
    )
    if len(steps) < len(opening):
        return opening[len(steps)]
    resets = [step for step in steps if any(event.kind is Kind.RESET for event in step.events)]
    if not resets and len(steps[-1].state.face_up) == 1:
        return "One card is left. When it has been played, all six turn face up again."
    if resets == [steps[-1]]:
        return "A fresh hand! It pays to plan the whole round before you play."
    return None


def why_lost(team: Together, last: Step, seats: Sequence[Seat]) -> str:
    event = last.events[-1]
    if event.kind is Kind.BITTEN:
        place = "the snake’s head" if event.end in team.board.jumps else "the miss-a-turn square"
        return f"{seats[event.seat].name} stopped on {place} at {event.end}."
    behind = seats[last.state.squares.index(event.start)].name
    return (
        f"{seats[event.seat].name} got {event.end - event.start} squares ahead of {behind}, "
        f"and the leash is {team.leash}."
    )
