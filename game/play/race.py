"""Starting and playing a stored race."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from django.utils import timezone

from game.engine.events import Kind
from game.engine.race import Race, State, Step
from game.models import BoardRevision, Game, Player


def start_race(
    owner: Player,
    revision: BoardRevision,
    seats: int,
    *,
    people: Collection[int] = (0,),
    names: Sequence[str] = (),
    seed: str | None = None,
    occasion: str = "",
    title: str = "",
) -> Game:
    race = Race(revision.layout, seats, frozenset(people))
    return Game.objects.create(
        owner=owner,
        revision=revision,
        mode=Game.Mode.RACE,
        occasion=occasion,
        title=title,
        setup={"seats": seats, "people": sorted(people), "names": list(names)},
        seed=secrets.token_hex(16) if seed is None else seed,
        log="," * (seats - 1),
        state=race.start()._asdict(),
    )


def race_of(game: Game) -> Race:
    return Race(game.board, game.setup["seats"], frozenset(game.setup["people"]))


def state_of(game: Game) -> State:
    stored = game.state
    return State(
        squares=tuple(stored["squares"]),
        turns=tuple(stored["turns"]),
        rolled=tuple(stored["rolled"]),
        resting=tuple(stored["resting"]),
        home=tuple(stored["home"]),
        to_roll=stored["to_roll"],
    )


def rolls_of(game: Game) -> list[list[int]]:
    return _as_rolls(game.entries)


def steps_of(game: Game) -> list[Step]:
    """Every roll so far. A race's version is their number."""
    return list(race_of(game).play_rolls(rolls_of(game)))


def take_turn(game: Game, seen_version: int) -> list[Step]:
    """Roll for the person whose turn it is and for the computers that follow, and store it.

    Returns every step that whoever saw `seen_version` has missed. A repeated or stale request
    rolls nothing, and so gets the same steps as the one that got there first.
    """
    if seen_version == game.version and game.finished_at is None:
        race, steps = race_of(game), []
        for step in race.play_seed(game.seed, state_of(game)):
            steps.append(step)
            if step.state.to_roll in race.people:
                break
        if game.advance(**_changes(game, race, steps)):
            return steps
    return steps_of(game)[seen_version:]


def _as_rolls(entries: list[str]) -> list[list[int]]:
    return [[int(digit) for digit in digits] for digits in entries]


def _changes(game: Game, race: Race, steps: list[Step]) -> dict[str, Any]:
    entries, state = game.entries, steps[-1].state
    for step in steps:
        entries[step.seat] += str(step.roll)
    changes = {
        "log": ",".join(entries),
        "state": state._asdict(),
        "version": game.version + len(steps),
    }
    outcome = race.outcome(state)
    if outcome is None:
        return changes
    whole_race = race.play_rolls(_as_rolls(entries))
    met = [event.kind for step in whole_race for event in step.events if event.seat == 0]
    return changes | {
        "finished_at": timezone.now(),
        "won": outcome.places[0] == 1,
        "place": outcome.places[0],
        "turns": outcome.turns,
        "score": None if outcome.score is None else outcome.score.total,
        "ladders": met.count(Kind.CLIMB),
        "snakes": met.count(Kind.SLIDE),
    }
