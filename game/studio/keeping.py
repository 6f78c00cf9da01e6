"""The server's part in never losing a draft. The browser keeps it, in `studio/keeping.js`."""

from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from game.web.limits import View

_SITTING = "sitting"
_PUBLISHED = "published_sittings"
_MOST_REMEMBERED = 10
_LONGEST_SITTING = 30


def note_published(request: HttpRequest) -> None:
    """The next editor page tells the browser that it need no longer keep this draft."""
    if sitting := sitting_of(request):
        request.session[_PUBLISHED] = [sitting, *published_sittings(request)][:_MOST_REMEMBERED]


def sitting_of(request: HttpRequest) -> str:
    return request.POST.get(_SITTING, "")[:_LONGEST_SITTING]


def published_sittings(request: HttpRequest) -> list[str]:
    return list(request.session.get(_PUBLISHED, ()))


def holding_drafts(view: View, reopen: View) -> View:
    """For an admin view that the editor posts to. A draft that it turns away is handed back.

    `view` checks the CSRF token itself, and `reopen` only shows what was sent.
    """

    @csrf_exempt
    @wraps(view)
    def hold(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if _SITTING not in request.POST:
            return view(request, **arguments)
        if not admin.site.has_permission(request):
            return _held(request)
        if "reopen" in request.POST:
            return reopen(request, **arguments)
        response = view(request, **arguments)
        # A sign-in in another tab has made the token stale.
        is_stale = response.status_code == HTTPStatus.FORBIDDEN
        return reopen(request, **arguments) if is_stale else response

    return hold


def _held(request: HttpRequest) -> HttpResponse:
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("csrfmiddlewaretoken", "reopen")
    ]
    context = admin.site.each_context(request) | {"fields": fields}
    return render(request, "admin/game/board/held.html", context, status=HTTPStatus.FORBIDDEN)
