"""The limit on guessing rooms' codes. A class shares an address, so browsers are stopped first."""

import time
from ipaddress import ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac

from game.web.limits import client_address, too_many

_MOST_FOR_A_BROWSER = 15
_MOST_FOR_AN_ADDRESS = 150
_SECONDS = 600


def is_stopped(request: HttpRequest) -> bool:
    """To be asked before the answer depends on whether the code is right."""
    return any(len(cache.get(key, ())) >= most for key, most in _allowances(request).items())


def note_wrong_code(request: HttpRequest, code: str) -> None:
    """The same one again costs nothing, so a class can all copy one mistake from the board."""
    for key in _allowances(request):
        tried = cache.get(key, frozenset())
        if code not in tried:
            cache.set(key, tried | {code}, timeout=_SECONDS)
    get_token(request)  # sets the cookie by which this browser's next guess is known


def too_many_guesses(request: HttpRequest) -> HttpResponse:
    response = too_many(request, minutes_without_codes=_SECONDS // 60)
    response["Retry-After"] = str(_SECONDS - int(time.time()) % _SECONDS)
    return response


def _allowances(request: HttpRequest) -> dict[str, int]:
    address = _network_of(client_address(request))
    allowances = {_key(address): _MOST_FOR_AN_ADDRESS}
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        allowances[_key(f"{address} {browser}")] = _MOST_FOR_A_BROWSER
    return allowances


def _key(guesser: str) -> str:
    return f"codes:{salted_hmac('codes', guesser).hexdigest()}:{int(time.time() // _SECONDS)}"


def _network_of(address: str) -> str:
    """With IPv6 one machine can use any address of its /64."""
    try:
        return str(ip_network(f"{address}/64", strict=False)) if ":" in address else address
    except ValueError:
        return address
