import logging
from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control

_ONE_PACKET = 1000
_PACKED = ("image/", "application/pdf")

logger = logging.getLogger(__name__)


class CompressionMiddleware(GZipMiddleware):
    """A turn's reply fits in one packet as it is, so packing it would only cost time."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if isinstance(response, HttpResponse) and (
            len(response.content) < _ONE_PACKET
            or response.get("Content-Type", "").startswith(_PACKED)
        ):
            return response
        return super().process_response(request, response)


class GuardMiddleware:
    """What holds for every page: no NUL gets in, no shared cache keeps it, an outage is named."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # PostgreSQL cannot even look a NUL up, and not every address is read by a form.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("The address holds a NUL character.")
        response = self.get_response(request)
        if "Cache-Control" not in response:
            # Back must show the game as it is now, and nothing at all after signing out.
            patch_cache_control(response, private=True, no_store=True)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database failed on %s: %s", request.path, error)
        return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})
