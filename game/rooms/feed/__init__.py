"""Telling the streams of every process that a room has changed.

A change reaches its own process by a call, and the others through Redis if there is one. Neither
is relied on: the database is watched too, so a message that is lost only comes late.
"""

from collections.abc import Callable, Collection

from django.conf import settings

from game.rooms.feed.watcher import Hear, Watcher

_hearers: list[Hear] = []


def publish(room_id: int, version: int) -> None:
    """Once the change is stored. It waits for nothing."""
    for hear in _hearers:
        hear({room_id: version})
    if settings.REDIS_URL:
        from game.rooms.feed.relay import relay_at  # Redis is slow to import

        relay_at(settings.REDIS_URL).send({room_id: version})


def follow(room_ids: Callable[[], Collection[int]], hear: Hear) -> None:
    """From now on `hear` is given the versions of at least those rooms, by their ids.

    Both are called on any thread. A version may come twice, or after a later one.
    """
    _hearers.append(hear)
    if settings.REDIS_URL:
        from game.rooms.feed.relay import relay_at

        relay = relay_at(settings.REDIS_URL)
        relay.subscribe(hear)
        Watcher(room_ids, hear, is_relieved=relay.is_working).start()
    else:
        Watcher(room_ids, hear, is_relieved=lambda: False).start()
