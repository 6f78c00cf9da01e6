"""Starting and playing a stored game of Together.

The log is the whole truth, and the position is replayed from it. `Game.state` holds only what
the solver has said about that position, so every move or undo empties it.
"""

from collections.abc import Sequence
from typing import Any

from django.db.models import F
from django.utils import timezone

from game.engine.solver import hint, last_winnable
from game.engine.solver.budget import GiveUp
from game.engine.together import State, Step, Together
from game.engine.together.actions import Action, parse_action
from game.engine.together.roles import Role
from game.models import BoardRevision, Game, Player


def start_together(
    owner: Player,
    revision: BoardRevision,
    roles: Sequence[str | None],
    leash: int,
    *,
    names: Sequence[str] = (),
    review_is_help: bool = False,
    occasion: str = "",
    title: str = "",
) -> Game:
    """With `review_is_help`, a loss is explained only on request, and that counts as help."""
    earlier = owner.games.filter(mode=Game.Mode.TOGETHER)
    setup = {
        "roles": list(roles),
        "leash": leash,
        "names": list(names),
        "review_is_help": review_is_help,
        "teach": not earlier.exists(),
    }
    game = Game(owner=owner, revision=revision, mode=Game.Mode.TOGETHER, setup=setup)
    game.occasion, game.title = occasion, title
    team_of(game)  # the rules refuse a bad team before it is stored
    left_behind = earlier.filter(won=False, finished_at=None, occasion=occasion)
    left_behind.update(finished_at=timezone.now(), version=F("version") + 1)
    game.save(force_insert=True)
    return game


def team_of(game: Game) -> Together:
    roles = tuple(Role(name) if name else None for name in game.setup["roles"])
    return Together(game.board, roles, game.setup["leash"])


def play_through(team: Together, entries: Sequence[str]) -> list[Step]:
    steps, state = [], team.start()
    for entry in entries:
        steps.append(team.apply(state, parse_action(entry)))
        state = steps[-1].state
    return steps


def steps_of(game: Game) -> list[Step]:
    return play_through(team_of(game), game.entries)


def state_of(game: Game) -> State:
    steps = steps_of(game)
    return steps[-1].state if steps else team_of(game).start()


def is_open(game: Game, seen_version: int) -> bool:
    """Whether a request made against `seen_version` may change the game."""
    return seen_version == game.version and game.finished_at is None


def act(game: Game, action: Action) -> Step | None:
    """None if another request got there first."""
    team = team_of(game)
    step = team.apply(state_of(game), action)
    changes: dict[str, Any] = {"log": ",".join([*game.entries, str(action)]), "state": {}}
    if outcome := team.outcome(step.state):
        changes |= {"won": outcome.won, "cards": step.state.cards}
        changes["finished_at"] = timezone.now() if outcome.won else None
    return step if game.advance(**changes) else None


def undo(game: Game) -> None:
    if game.entries:
        _rewind(game, len(game.entries) - 1)


def go_back(game: Game) -> None:
    """To the last position from which a lost game could have been won."""
    if (kept := game.state.get("last_chance")) is not None:
        _rewind(game, kept)


def take_hint(game: Game, give_up: GiveUp) -> None:
    """Asking twice about one position counts once, and "don't know" does not count."""
    if game.won is not None or game.state.get("winnable") is not None:
        return
    verdict = hint(team_of(game), state_of(game), give_up=give_up)
    advice = str(verdict.actions[0]) if verdict.actions else None
    counted = {} if verdict.winnable is None else _helped(game, hints=game.hints + 1)
    game.advance(state={"winnable": verdict.winnable, "hint": advice}, **counted)


def review_loss(game: Game, give_up: GiveUp) -> None:
    if game.won is not False or "last_chance" in game.state:
        return
    actions = [parse_action(entry) for entry in game.entries]
    known, after = last_winnable(team_of(game), actions, give_up=give_up)
    if known:
        counted = _helped(game) if game.setup["review_is_help"] else {}
        game.advance(state={"last_chance": after}, **counted)


def leave(game: Game) -> None:
    """Make a loss final. A game left half-way is lost too."""
    if game.finished_at is None:
        game.advance(won=False, cards=state_of(game).cards, finished_at=timezone.now())


def accept_loss(game: Game) -> None:
    """Leave the game if it stands lost. A lost race is finished already, so it is untouched."""
    if game.won is False:
        leave(game)


def _rewind(game: Game, kept: int) -> None:
    log = ",".join(game.entries[:kept])
    game.advance(log=log, state={}, won=None, cards=None, **_helped(game, undos=game.undos + 1))


def _helped(game: Game, **counts: int) -> dict[str, Any]:
    return {"helped_at": game.helped_at or timezone.now(), **counts}
