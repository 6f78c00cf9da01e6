from datetime import timedelta

import time_machine
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from game.models import Game
from game.tasks import tidy
from tests.playing import start


def test_tidying_clears_only_lapsed_guests_and_expired_sessions(guest, outsider, admin_client):
    returning, members = start(guest, "/daily/"), start(admin_client)
    start(Client(), "/puzzle/")
    today = timezone.now()
    with time_machine.travel(today + timedelta(days=364)):
        guest.get("/")
        tidy()
        assert (Game.objects.count(), Session.objects.count()) == (4, 1)
    with time_machine.travel(today + timedelta(days=400)):
        tidy()
    assert set(Game.objects.all()) == {returning, members}
    assert not Session.objects.exists()
