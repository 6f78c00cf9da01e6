"""Seats as rows: whose they are, and how each of them did."""

from django.db.models import QuerySet

from game.models import Game, Player, Seat

LONGEST_NAME = 16


def games_of(player: Player) -> QuerySet[Game]:
    """Those in which they hold a seat, whoever started them."""
    return Game.objects.filter(pk__in=player.seats.values("game"))


def results_of(player: Player) -> QuerySet[Seat]:
    """One for each of their finished games."""
    return Seat.objects.first_of_each_game().filter(player=player, won__isnull=False)


def hand_over(giver: Player, taker: Player) -> None:
    giver.games.update(owner=taker)
    giver.seats.update(player=taker)
