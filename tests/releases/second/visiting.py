"""The devices of this part of the sample site, the rooms that they share, and its last moment."""

from datetime import UTC, datetime, timedelta
from functools import cached_property

import time_machine

from game.players import current_player, identity_of
from game.rooms.reading import visit_by_code
from tests.releases.visiting import LAST_DAY, Visitor

_LAST_MOMENT = datetime(2026, 6, LAST_DAY, 11, tzinfo=UTC)


def at_the_last_moment(seconds_later=0):
    """The clock stands still, because a raised hand or a reaction lasts only for seconds."""
    return time_machine.travel(_LAST_MOMENT + timedelta(seconds=seconds_later), tick=False)


class Device(Visitor):
    @property
    def player(self):
        return current_player(self._request)

    @property
    def identity(self):
        return identity_of(self._request)

    def status_of(self, address):
        return self._client.get(address).status_code

    def submit(self, address, **form):
        """The reply, whatever it is."""
        return self._client.post(address, form)

    def press(self, address, **form):
        """As a script does, because without one a room redirects even when it refuses."""
        response = self._client.post(address, form, headers={"HX-Request": "true"})
        assert response.status_code in (200, 204), (address, form, response.text)

    @cached_property
    def _request(self):
        """Made once, so ask who a device is only after it has played or signed in."""
        return self.get("/privacy/").wsgi_request


class Room:
    def __init__(self, address):
        self.address = address

    @property
    def game(self):
        return self.visit().game

    def visit(self, device=None):
        """Unlike opening the room's page, this does not make anybody present."""
        return visit_by_code(self.address.split("/")[-2], device and device.identity)

    def press(self, device, ending, **form):
        device.press(f"{self.address}{ending}/", **form)

    def record(self, device):
        return device.get(f"{self.address}record.json").json()

    def send(self, device, ending, **form):
        game = self.game
        device.press(f"{game.get_absolute_url()}{ending}/", version=game.version, **form)

    def take_turn(self, devices, ending, **form):
        """On the first of these devices that may play for the seat whose turn it is."""
        before = self.visit()
        able = (each for each in devices if before.seat_to_move in self._playable_seats(each))
        self.send(next(able), ending, **form)
        assert self.game.version > before.game.version, (ending, form)

    def finish_race(self, devices):
        while not self.game.finished_at:
            self.take_turn(devices, "roll")

    def _playable_seats(self, device):
        return self.visit(device).game.playable_seats
