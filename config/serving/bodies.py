"""Reading a request's body on the event loop, where a stalled phone costs nothing."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from config.allowances import Allowance, usual_allowance

Receive = Callable[[], Awaitable[dict[str, Any]]]

_MOST_BYTES_IN_MEMORY = 64 * 1024
_MOST_SECONDS_DISCARDING = 10  # a browser shows the refusal only afterwards
_MOST_QUIET_SECONDS = 2


class TooLargeError(Exception):
    pass


class CutOffError(Exception):
    """The body did not all arrive in time, or its sender left."""


async def read_body(
    receive: Receive, declared: int | None, *, allowance: Allowance | None = None
) -> IO[bytes]:
    """A file that stands at the body's end. `declared` is its Content-Length, if it has one."""
    allowance = allowance or usual_allowance()
    if (declared or 0) > allowance.most_bytes:
        raise TooLargeError
    body = SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
    try:
        if declared != 0:
            await _fill(body, receive, declared, allowance)
    except BaseException:
        body.close()
        raise
    return body


async def discard_body(receive: Receive) -> None:
    """Until it ends, or its sender goes quiet, or has had long enough."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_MOST_SECONDS_DISCARDING):
            while (await asyncio.wait_for(receive(), _MOST_QUIET_SECONDS)).get("more_body"):
                pass


async def _fill(
    body: IO[bytes], receive: Receive, declared: int | None, allowance: Allowance
) -> None:
    began = asyncio.get_running_loop().time()
    while True:
        try:
            earned = allowance.first_seconds + body.tell() / allowance.slowest_bytes_a_second
            async with asyncio.timeout_at(began + earned):
                message = await receive()
        except TimeoutError:
            raise CutOffError from None
        if message["type"] != "http.request":
            raise CutOffError
        body.write(message["body"])
        if body.tell() > allowance.most_bytes:
            raise TooLargeError
        if body.tell() == declared or (declared is None and not message.get("more_body")):
            return
        if not message.get("more_body"):
            raise CutOffError
