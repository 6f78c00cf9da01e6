"""Who may see a game and who may act in it: whoever holds a seat, and only for that seat."""

from functools import cache
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet
from django.http import HttpRequest

from game.models import BoardRevision, Game, Seat, SeatQuerySet
from game.players import Identity, identity_of


def _seats_held_by(who: Identity | None) -> SeatQuerySet:
    """The rule. Everything else here is a way of asking it."""
    if who is None:
        return Seat.objects.none()
    return Seat.objects.filter(**{f"player__{who.column}": who.value})


def own_games(request: HttpRequest) -> QuerySet[Game]:
    """The games that this visitor may see. It was released; our own pages use `own_seats`."""
    held = _seats_held_by(identity_of(request))
    return Game.objects.select_related("revision").filter(pk__in=held.values("game"))


def own_seats(request: HttpRequest) -> QuerySet[Seat]:
    """The same games, newest first, each as the seat that the visitor's result comes from."""
    firsts = _seats_held_by(identity_of(request)).first_of_each_game()
    return firsts.select_related("game__revision").order_by("-game__started_at")


def own_game_or_none(request: HttpRequest, game_id: UUID) -> Game | None:
    """With its board and its `viewer_seats`, in one query."""
    who = identity_of(request)
    if who is None:
        return None
    rows = Game.objects.raw(_sql_for_one_game(who.column), [who.value, game_id.hex])
    if not rows:
        return None
    game = rows[0]
    game.viewer_seats = tuple(sorted(vars(row)["held_seat"] for row in rows))
    game.revision = BoardRevision.from_db(
        rows.db, ["id", "layout_json"], [game.revision_id, vars(game)["layout_json"]]
    )
    return game


def require_seat(game: Game, seat: int) -> None:
    if seat not in game.viewer_seats:
        raise PermissionDenied


@cache
def _sql_for_one_game(column: str) -> str:
    """A row for each seat held. It is composed once, because that took a third of every turn."""
    held = _seats_held_by(Identity(column, 0)).filter(game=UUID(int=0))
    rows = Game.objects.filter(seats__in=held).annotate(
        held_seat=F("seats__number"), layout_json=F("revision__layout_json")
    )
    return rows.query.sql_with_params()[0]
