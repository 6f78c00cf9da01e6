"""A position of Together packed into one integer, for the search.

From the lowest bit up: the face-up cards, the cover, the offer, then the queue of pawns that are
still out, the next to move first. A pawn is its distance from home and its unspent ability. Seats
are left out, so positions that differ only in who sits where are searched once.
"""

from collections.abc import Iterator

from game.engine.together import CARDS, State, Together
from game.engine.together.actions import Verb
from game.engine.together.roles import Role

ALL_CARDS = 0b111111

# The cover is the insured square's distance from home, or 0 for none, or OPEN: the insurer has
# had a chance to insure since the last reset, and the search names the square once it needs one.
COVER_SHIFT = 6
OPEN = 0xFF
COVER = OPEN << COVER_SHIFT

SPRINT_OFFER = 1 << 14
BANK_OFFER = 1 << 15

QUEUE_SHIFT = 16
PAWN_BITS = 11
PAWN = (1 << PAWN_BITS) - 1
ABILITY_BITS = 3
ABILITY = (1 << ABILITY_BITS) - 1

ABILITY_OF = {role: code for code, role in enumerate(Role, 1)}
PUSHER = ABILITY_OF[Role.PUSHER]
SPRINTER = ABILITY_OF[Role.SPRINTER]
BANKER = ABILITY_OF[Role.BANKER]
ANCHOR = ABILITY_OF[Role.ANCHOR]
CARTOGRAPHER = ABILITY_OF[Role.CARTOGRAPHER]
DUPLICATOR = ABILITY_OF[Role.DUPLICATOR]
INSURER = ABILITY_OF[Role.INSURER]

# Every position below this has an empty queue: the team has won.
FIRST_UNFINISHED = 1 << QUEUE_SHIFT


def pack(game: Together, state: State, *, abilities: bool = True) -> int:
    """A state that is not lost. Without `abilities`, the team is held to plain cards."""
    unspent = [
        ABILITY_OF[role] if role and abilities and not used else 0
        for role, used in zip(game.roles, state.used, strict=True)
    ]
    home = game.board.squares
    queue = queue_of(
        [
            (home - state.squares[seat]) << ABILITY_BITS | unspent[seat]
            for seat in turn_order(game, state)
        ]
    )
    position = queue << QUEUE_SHIFT | sum(card_bit(card) for card in state.face_up)
    if state.insured is not None:
        position |= (home - state.insured) << COVER_SHIFT
    if state.just_moved is not None and unspent[state.just_moved]:
        verbs = {action.verb for action in game.legal_actions(state)}
        position |= SPRINT_OFFER * (Verb.SPRINT in verbs) | BANK_OFFER * (Verb.BANK in verbs)
        position |= COVER * (unspent[state.just_moved] == INSURER)
    return position


def turn_order(game: Together, state: State) -> list[int]:
    """The seats whose pawns are still out, the next to move first."""
    pawns = len(game.roles)
    seats = ((state.to_move + step) % pawns for step in range(pawns))
    return [seat for seat in seats if state.squares[seat] < game.board.squares]


def card_bit(card: int) -> int:
    return 1 << card - 1


def cards_in(face_up: int) -> list[int]:
    """Highest first."""
    return [card for card in reversed(CARDS) if face_up & card_bit(card)]


def queue_of(pawns: list[int]) -> int:
    queue = 0
    for pawn in reversed(pawns):
        queue = queue << PAWN_BITS | pawn
    return queue


def pawns_in(queue: int) -> Iterator[int]:
    while queue:
        yield queue & PAWN
        queue >>= PAWN_BITS


def spend(queue: int, ability: int) -> int:
    """The queue once `ability` is gone. Its owner may be home, and so not in the queue at all."""
    return queue_of(
        [pawn - ability if pawn & ABILITY == ability else pawn for pawn in pawns_in(queue)]
    )
