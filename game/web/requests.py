"""What the views of every app share in reading a request and answering it."""

from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def posted(request: HttpRequest) -> Any:
    """A form's data. An empty POST is a choice of every default, not an unbound form."""
    return request.POST if request.method == "POST" else None


def whole_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def form_page(request: HttpRequest, template: str, form: Form, **context: Any) -> HttpResponse:
    return render(request, template, {"form": form, **context}, status=400 if form.errors else 200)


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))
