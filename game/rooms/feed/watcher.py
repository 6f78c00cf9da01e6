"""Finding changed rooms in the database: one thread and one connection for a whole process."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Mapping
from datetime import timedelta
from functools import cache
from typing import NoReturn

from django.db import Error, connection
from django.utils import timezone

from game.models import Room
from game.models.statements import Select

Hear = Callable[[Mapping[int, int]], object]

_SECONDS_BETWEEN_GLANCES = 0.05
_SECONDS_BETWEEN_SWEEPS = 1
# A change is dated before it is committed, and by another host's clock. Each row that is read
# takes the interpreter from a request, so the rare one that is later still is left to the sweep.
_LATELY = timedelta(seconds=0.3)
_MOST_PARAMETERS = 900

_logger = logging.getLogger(__name__)


class Watcher(threading.Thread):
    """It glances at what changed lately, unless it `is_relieved` by something quicker.

    It also sweeps over the very rooms that are wanted, which depends on no clock.
    """

    def __init__(
        self, room_ids: Callable[[], Collection[int]], hear: Hear, is_relieved: Callable[[], bool]
    ) -> None:
        super().__init__(name="watcher", daemon=True)
        self._room_ids, self._hear, self._is_relieved = room_ids, hear, is_relieved
        self._glanced = set[tuple[int, int]]()
        self._is_failing = False

    def run(self) -> NoReturn:
        while True:
            try:
                self._watch_for_a_while()
            except Error as error:
                if not self._is_failing:
                    _logger.error("The database failed while rooms were watched: %s", error)
                self._is_failing = True
                connection.close()
                time.sleep(_SECONDS_BETWEEN_SWEEPS)
            else:
                self._is_failing = False

    def _watch_for_a_while(self) -> None:
        room_ids, until = list(self._room_ids()), time.monotonic() + _SECONDS_BETWEEN_SWEEPS
        if not room_ids:
            connection.close()
            time.sleep(_SECONDS_BETWEEN_GLANCES * 4)
            return
        self.sweep(room_ids)
        while time.monotonic() < until:
            time.sleep(_SECONDS_BETWEEN_GLANCES)
            if not self._is_relieved():
                self.glance()

    def glance(self) -> None:
        since = connection.ops.adapt_datetimefield_value(timezone.now() - _LATELY)
        found = {(room_id, version) for room_id, version in _changed_since().rows(since)}
        if news := found - self._glanced:
            self._hear(dict(news))
        self._glanced = found

    def sweep(self, room_ids: list[int]) -> None:
        for first in range(0, len(room_ids), _MOST_PARAMETERS):
            rooms = Room.objects.filter(pk__in=room_ids[first : first + _MOST_PARAMETERS])
            self._hear(dict(rooms.values_list("pk", "version")))


@cache
def _changed_since() -> Select:
    return Select(Room.objects.filter(changed_at__gt=timezone.now()).values_list("pk", "version"))
