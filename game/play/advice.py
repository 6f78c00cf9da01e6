"""Asking the solver about a stored game of Together. Asking is no turn, so the version stays."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.engine.solver import hint, last_winnable
from game.engine.solver.budget import GiveUp
from game.engine.together.actions import Verb, parse_action
from game.models import Advice, Game
from game.play.together import rewind, state_of, team_of
from game.workshop.solving import think


def advice_on(game: Game) -> Advice | None:
    """What the team has been told about the position that it is in."""
    return Advice.objects.filter(**_position_of(game)).first()


def take_hint(game: Game, give_up: GiveUp) -> None:
    """Asking twice about one position counts once, and "don't know" does not count."""
    if game.won is not None or _answered(game).exists():
        return
    verdict = think(partial(hint, team_of(game), state_of(game)), give_up)
    answer = {"winnable": verdict.winnable, "hint": str(next(iter(verdict.actions), ""))}
    is_known = verdict.winnable is not None
    _keep(game, answer, hints=int(is_known), is_help=is_known)


def point_to_ability(game: Game, give_up: GiveUp) -> None:
    """For a team that has gone back: if only an ability wins, any card leads to the same end."""
    if game.won is None and game.helped_at:
        verdict = think(partial(hint, team_of(game), state_of(game)), give_up)
        if verdict.winnable and verdict.actions[0].verb is not Verb.PLAY:
            answer = {"winnable": True, "hint": str(verdict.actions[0])}
            _keep(game, answer, hints=0, is_help=True)


def review_loss(game: Game, give_up: GiveUp) -> None:
    if game.won is not False or _answered(game).exists():
        return
    actions = [parse_action(entry) for entry in game.entries]
    known, after = think(partial(last_winnable, team_of(game), actions), give_up)
    if known:
        answer = {"winnable": False, "last_chance": after}
        _keep(game, answer, hints=0, is_help=game.setup["review_is_help"])


def go_back(game: Game) -> bool:
    """To the last position from which a lost game could have been won."""
    advice = advice_on(game)
    kept = advice.last_chance if advice else None
    return kept is not None and rewind(game, kept)


def try_that_bit_again(game: Game, give_up: GiveUp) -> bool:
    """From a loss or a dead end. It takes back a move at least, whatever the solver knows."""
    if not game.entries:
        return False
    actions = [parse_action(entry) for entry in game.entries[:-1]]
    kept = think(partial(last_winnable, team_of(game), actions), give_up).after
    return rewind(game, len(actions) if kept is None else kept)


def _position_of(game: Game) -> dict[str, Any]:
    return {"game": game, "undos": game.undos, "moves": len(game.entries)}


def _answered(game: Game) -> QuerySet[Advice]:
    return Advice.objects.filter(**_position_of(game), winnable__isnull=False)


@transaction.atomic
def _keep(game: Game, answer: Mapping[str, object], *, hints: int, is_help: bool) -> None:
    """Unless the team moved on, or was answered, while the solver thought."""
    asked_at = game.version
    game.refresh_from_db(from_queryset=Game.objects.select_for_update())
    if game.version != asked_at or _answered(game).exists():
        return
    Advice.objects.update_or_create(defaults=answer, **_position_of(game))
    if is_help:
        game.advance(
            version=game.version,
            hints=game.hints + hints,
            helped_at=game.helped_at or timezone.now(),
        )
