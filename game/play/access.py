"""Who may see a game and who may act in it: whoever holds a seat, and only for that seat."""

from functools import cache
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest

from game.models import BoardRevision, Game, Seat, SeatQuerySet
from game.players import Identity, identity_of


def _is_held_by(who: Identity, *, via: str = "") -> Q:
    """The rule, for a seat or for a path to one. Everything else here is a way of asking it."""
    return Q(**{f"{via}player__{who.column}": who.value})


def _held_seats(request: HttpRequest) -> SeatQuerySet:
    who = identity_of(request)
    return Seat.objects.filter(_is_held_by(who)) if who else Seat.objects.none()


def own_games(request: HttpRequest) -> QuerySet[Game]:
    """The games that this visitor may see. It was released; our own pages use `own_seats`."""
    held = _held_seats(request)
    return Game.objects.select_related("revision").filter(pk__in=held.values("game"))


def own_seats(request: HttpRequest) -> QuerySet[Seat]:
    """The same games, newest first, each as the seat that the visitor's result comes from."""
    firsts = _held_seats(request).first_of_each_game()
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
    held = Game.objects.filter(_is_held_by(Identity(column, 0), via="seats__"))
    rows = held.filter(pk=UUID(int=0)).annotate(
        held_seat=F("seats__number"), layout_json=F("revision__layout_json")
    )
    return rows.query.sql_with_params()[0]
