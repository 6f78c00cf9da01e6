"""The front door. It reads whole requests on the event loop and hands them to Django's lanes."""

import re
import time
from collections.abc import Callable
from functools import cache, partial
from http import HTTPStatus
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.db import Error, close_old_connections
from django.http import HttpResponse
from django.utils import translation

from config import health, refusals
from config.allowances import Allowance, allowance_for, takes_files, usual_allowance
from config.languages.choosing import language_of
from config.request_log import log_request
from config.serving.bodies import CutOffError, Receive, TooLargeError, discard_body, read_body
from config.serving.connections import streams_allowed
from config.serving.gallery import Gallery
from config.serving.gateway import Reply, environ_of, reply_of
from config.serving.lanes import Lane
from config.serving.streams import Send
from game.rooms.feed.offers import OFFER, Offer
from game.workshop.waiting import BusyError

_TURN = re.compile(r"/games/[\w-]+/(roll|move)/")
_NEWS = re.compile(r"/rooms/[\w-]+/news/")
_STREAM = re.compile(r"/rooms/[\w-]+/stream/")


class Door:
    """An ASGI application. Each lane's threads hold a database connection apiece."""

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._turns = Lane[Reply](threads=2, most_queued=500, seconds=30)
        # Its requests are many and short, so two threads lose more to each other than they gain.
        self._rooms = Lane[Reply](threads=1, most_queued=2000, seconds=8)
        self._pages = Lane[Any](threads=2, most_queued=1000, seconds=60)
        self._health = Lane[Reply](threads=1, most_queued=50, seconds=health.PATIENCE_SECONDS)
        self._gallery = Gallery(self._pages, streams_allowed())

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        began, environ = time.monotonic(), environ_of(scope)
        offer, allowance, body = self._offer_in(environ), usual_allowance(), None
        try:
            if environ["REQUEST_METHOD"] == "POST" and takes_files(environ["PATH_INFO"]):
                allowance = await self._pages.run(partial(_senders_allowance, environ))
            body = await read_body(receive, _declared_length(environ), allowance=allowance)
            reply = await self._lane_for(environ, body).run(
                partial(reply_of, self._application, environ, body)
            )
        except TooLargeError:
            await _send_over_unread_body(send, _refusal(environ, began, allowance.refusal), receive)
        except CutOffError:
            await _send(send, _refusal(environ, began, refusals.cut_off))
        except BusyError:
            is_check = environ["PATH_INFO"] == health.PATH
            reply = _refusal(environ, began, health.no_answer if is_check else refusals.busy)
            await (_send(send, reply) if body else _send_over_unread_body(send, reply, receive))
        else:
            if offer and offer.ticket and reply.status == HTTPStatus.OK:
                environ.clear()  # or it would be kept for as long as the stream is
                await self._gallery.hold(offer.ticket, reply, receive, send)
            else:
                await _send(send, reply)

    def _offer_in(self, environ: WSGIEnvironment) -> Offer | None:
        if environ["REQUEST_METHOD"] == "GET" and _STREAM.fullmatch(environ["PATH_INFO"]):
            environ[OFFER] = Offer(self._gallery.has_place_for)
        return environ.get(OFFER)

    def _lane_for(self, environ: WSGIEnvironment, body: IO[bytes]) -> Lane[Reply]:
        path = environ["PATH_INFO"]
        if path == health.PATH:
            return self._health
        if _NEWS.fullmatch(path):
            return self._rooms
        return self._lane_for_a_move(body) if _TURN.fullmatch(path) else self._pages

    def _lane_for_a_move(self, body: IO[bytes]) -> Lane[Reply]:
        body.seek(0)
        fields = body.read()
        if b"help=" in fields:  # a hint shares its address with a move, but is no turn
            return self._pages
        asks_for_news = b"&page=" in fields
        return self._rooms if asks_for_news else self._turns


def _senders_allowance(environ: WSGIEnvironment) -> Allowance:
    close_old_connections()  # as a request would, in case the database has restarted
    try:
        return allowance_for(environ["PATH_INFO"], environ.get("HTTP_COOKIE", ""))
    except Error:
        raise BusyError from None


def _declared_length(environ: WSGIEnvironment) -> int | None:
    """Granian has refused a length that is no number."""
    if "CONTENT_LENGTH" in environ:
        return int(environ["CONTENT_LENGTH"])
    is_streamed = "HTTP_TRANSFER_ENCODING" in environ or environ["SERVER_PROTOCOL"] == "HTTP/2"
    return None if is_streamed else 0


async def _send(send: Send, reply: Reply, *, more: bool = False) -> None:
    await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    await send({"type": "http.response.body", "body": reply.body, "more_body": more})


async def _send_over_unread_body(send: Send, reply: Reply, receive: Receive) -> None:
    """Closing on unread bytes resets the connection, and the sender may never read the reply."""
    # Granian hangs up as soon as a stated length is sent. Without one, the end is ours to choose.
    headers = [header for header in reply.headers if header[0] != b"Content-Length"]
    await _send(send, Reply(reply.status, headers, reply.body), more=True)
    await discard_body(receive)
    await send({"type": "http.response.body", "body": b""})


def _refusal(environ: WSGIEnvironment, began: float, page: Callable[[], HttpResponse]) -> Reply:
    reply = _drawn_once(page, language_of(environ))
    log_request(environ["REQUEST_METHOD"], "(refused at the door)", reply.status, began)
    return reply


@cache
def _drawn_once(page: Callable[[], HttpResponse], language: str) -> Reply:
    with translation.override(language):
        response = page()
    response["Content-Length"] = len(response.content)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    return Reply(response.status_code, headers, response.content)
