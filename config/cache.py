"""The shared cache: Redis while it answers, the database while it does not."""

import logging
import time
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

PATIENCE_SECONDS = 0.2
REST_SECONDS = 15

logger = logging.getLogger(__name__)


class RedisOrDatabaseCache(BaseCache):
    """The cache holds only rate limits, so a change of store costs a count and nothing more."""

    # Django makes a cache for each thread; one thread's wait spares all the others.
    _resting_until: dict[str, float] = {}

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        options = {
            "socket_timeout": PATIENCE_SECONDS,
            "socket_connect_timeout": PATIENCE_SECONDS,
            "retry": Retry(NoBackoff(), 0),
        }
        self._url = url
        self._redis = RedisCache(url, params | {"OPTIONS": options})

    def _ask(self, method: str, *arguments: Any) -> Any:
        if time.monotonic() >= self._resting_until.get(self._url, 0):
            try:
                return getattr(self._redis, method)(*arguments)
            except RedisError as error:
                self._resting_until[self._url] = time.monotonic() + REST_SECONDS
                logger.warning("Redis failed (%s); the database stands in for it.", error)
        return getattr(caches["database"], method)(*arguments)

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return bool(self._ask("add", key, value, timeout, version))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._ask("get", key, default, version)

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._ask("set", key, value, timeout, version)

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._ask("touch", key, timeout, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        return int(self._ask("incr", key, delta, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return bool(self._ask("delete", key, version))

    def clear(self) -> None:
        raise NotImplementedError("This Redis database also holds the worker's queue.")
