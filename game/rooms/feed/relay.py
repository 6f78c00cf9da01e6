"""Rooms' versions through Redis pub/sub, on threads of its own so that no request waits for it."""

import logging
import queue
import re
import threading
import time
from collections.abc import Mapping
from functools import cache
from typing import NoReturn

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from game.rooms.feed.watcher import Hear

_PATIENCE_SECONDS = 1
_REST_SECONDS = 1
_SECONDS_BETWEEN_ECHOES = 0.5
_PAIR = re.compile(rb"(\d{1,18}):(\d{1,18})")

_logger = logging.getLogger(__name__)


class _Relay:
    def __init__(self, url: str) -> None:
        self._redis = Redis.from_url(
            url,
            socket_timeout=_PATIENCE_SECONDS,
            socket_connect_timeout=_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        # A server's channels are common to all its databases, which may be different sites'.
        self._channel = f"moksha:{self._redis.get_connection_kwargs().get('db', 0)}:rooms"
        self._outbox: queue.SimpleQueue[Mapping[int, int]] = queue.SimpleQueue()
        self._last_heard = float("-inf")
        threading.Thread(target=self._keep_sending, name="relay-out", daemon=True).start()

    def send(self, versions: Mapping[int, int]) -> None:
        self._outbox.put(versions)

    def subscribe(self, hear: Hear) -> None:
        threading.Thread(target=self._keep_hearing, args=[hear], name="relay", daemon=True).start()

    def is_working(self) -> bool:
        """Whether messages have just been coming through."""
        return time.monotonic() - self._last_heard < 2 * _SECONDS_BETWEEN_ECHOES

    def _keep_sending(self) -> NoReturn:
        while True:
            waiting = [self._outbox.get()]
            waiting += [self._outbox.get() for _ in range(self._outbox.qsize())]
            pairs = (f"{room}:{version}" for each in waiting for room, version in each.items())
            try:
                self._redis.publish(self._channel, " ".join(pairs))
            except RedisError:
                time.sleep(_REST_SECONDS)

    def _keep_hearing(self, hear: Hear) -> NoReturn:
        warned_about = None
        while True:
            try:
                self._hear_until_it_fails(hear)
            except (RedisError, OSError) as error:
                if warned_about != self._last_heard:
                    warned_about = self._last_heard
                    _logger.warning("Redis failed (%s); rooms are watched in the database.", error)
            time.sleep(_REST_SECONDS)

    def _hear_until_it_fails(self, hear: Hear) -> NoReturn:
        """A hung server looks like a quiet one, so in a silence we send an empty message."""
        with self._redis.pubsub() as subscription:
            subscription.subscribe(self._channel)
            began = time.monotonic()
            while time.monotonic() - max(began, self._last_heard) < 3 * _PATIENCE_SECONDS:
                message = subscription.get_message(timeout=_SECONDS_BETWEEN_ECHOES)
                if message is None:
                    self.send({})
                elif message["type"] == "message":
                    self._last_heard = time.monotonic()
                    for room, version in _PAIR.findall(message["data"]):
                        hear({int(room): int(version)})
        raise TimeoutError("it passes no messages on")


@cache
def relay_at(url: str) -> _Relay:
    """Made at first use, which is after the server's fork."""
    return _Relay(url)
