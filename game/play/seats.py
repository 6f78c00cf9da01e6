"""Seats as rows: whose they are, and how each of them did."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.models import Game, Player, Seat

LONGEST_NAME = 16

Result = Mapping[str, int | None]  # some of `Seat.RESULT`


def games_of(player: Player) -> QuerySet[Game]:
    """Those in which they hold a seat, whoever started them."""
    return Game.objects.filter(pk__in=player.seats.values("game"))


def results_of(player: Player) -> QuerySet[Seat]:
    """One for each of their finished games."""
    return Seat.objects.first_of_each_game().filter(player=player, won__isnull=False)


@transaction.atomic
def finish(game: Game, results: Sequence[Result], **changes: object) -> bool:
    """As `Game.advance`, for the last time. `results` are by seat."""
    if not game.advance(finished_at=timezone.now(), **changes):
        return False
    Seat.objects.bulk_create(
        [Seat(game=game, number=number, **result) for number, result in enumerate(results)],
        update_conflicts=True,
        unique_fields=["game", "number"],
        update_fields=Seat.RESULT,
    )
    return True


def hand_over(giver: Player, taker: Player) -> None:
    giver.games.update(owner=taker)
    giver.seats.update(player=taker)
