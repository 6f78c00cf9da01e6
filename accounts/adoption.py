"""Signing up or in brings a guest's games along."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts.models import User
from daily.calendars import site_calendar
from daily.puzzle.entries import merge_entries
from daily.race.attempts import merge_attempts
from game.models import Player
from game.play.seats import hand_over
from game.players import forget_guest, guest_player, lock_player


def adopt_on_sign_in(request: HttpRequest, user: User, **_: Any) -> None:
    if guest := guest_player(request):
        adopt(guest, user)
    # With no guest cookie left, whoever comes after a sign-out starts from nothing.
    forget_guest(request)


@transaction.atomic
def adopt(guest: Player, user: User) -> None:
    account, _ = Player.objects.get_or_create(user=user)
    if lock_player(account) and lock_player(guest):
        merge_attempts(guest, account, site_calendar())
        merge_entries(guest, account)
        hand_over(guest, account)
        guest.delete()
