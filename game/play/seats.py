"""Seats as rows: whose they are, and how each of them did."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from game.models import ROOM_OCCASION, Game, Player, Seat

LONGEST_NAME = 16


def games_of(player: Player) -> QuerySet[Game]:
    """Those in which they hold a seat, whoever started them."""
    return Game.objects.filter(pk__in=player.seats.values("game"))


def hand_over(giver: Player, taker: Player) -> None:
    giver.games.update(owner=taker)
    giver.seats.update(player=taker)


def give_seat(game: Game, number: int, player_id: int, *, name: str) -> None:
    _rename(game, {number: name})
    game.seats.filter(number=number).update(player=player_id)
    _keep_an_owner(game, last_resort=player_id)


def vacate_seats(game: Game, player_id: int, *, last_resort: int | None = None) -> None:
    """Their names go too. If nobody is left, the game goes to `last_resort`, or is deleted."""
    held = game.seats.filter(player=player_id)
    _rename(game, dict.fromkeys(held.values_list("number", flat=True), ""))
    held.update(player=None)
    _keep_an_owner(game, last_resort)


def _rename(game: Game, new_names: Mapping[int, str]) -> None:
    game.refresh_from_db(from_queryset=Game.objects.select_for_update())
    names = [new_names.get(seat, name) for seat, name in enumerate(game.setup["names"])]
    game.advance(version=game.version, setup=game.setup | {"names": names})


def _keep_an_owner(game: Game, last_resort: int | None) -> None:
    seated = game.seats.exclude(player=None).order_by("number")
    players = [*seated.values_list("player", flat=True), last_resort]
    if players[0] is None:
        game.delete()
    elif game.owner_id not in players[:-1]:
        game.advance(version=game.version, owner_id=players[0])


def withdraw(instance: Player, **_: Any) -> None:
    """Before a player is deleted: their shared games go on without them."""
    others = Seat.objects.exclude(player=None).exclude(player=instance)
    theirs = games_of(instance) | instance.games.all()
    shared = Q(Exists(others.filter(game=OuterRef("pk")))) | Q(occasion=ROOM_OCCASION)
    for game in theirs.filter(shared).order_by("pk"):
        vacate_seats(game, instance.pk)
