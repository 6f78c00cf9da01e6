"""Filling in the editor as a browser with no script would."""

from html.parser import HTMLParser

from game.models import Board

BOARDS = "/admin/game/board/"
PARK = {
    "name": "Park trail",
    "squares": "36",
    "columns": "6",
    "kind": ["ladders", "snakes", "miss_turn", "ladders"],
    "start": ["3", "14", "25", ""],
    "end": ["9", "10", "", ""],
    "label": ["Kindness", "", "", ""],
}


def stored(slug):
    return Board.objects.get(slug=slug)


def address(slug, page="change"):
    return f"{BOARDS}{stored(slug).pk}/{page}/"


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self._select = {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        is_unticked = attrs.get("type") in ("checkbox", "radio") and "checked" not in attrs
        if tag == "input" and "name" in attrs and not is_unticked:
            self.values.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag == "select":
            self._select = self.values.setdefault(attrs["name"], [])
            self._select.append(None)
        elif tag == "option" and ("selected" in attrs or self._select[-1] is None):
            self._select[-1] = attrs["value"]


def form_in(response):
    """What the page's fields would send, each as a list."""
    fields = _Fields()
    fields.feed(response.content.decode())
    return fields.values


def edit(client, slug, /, **changes):
    return client.post(address(slug), form_in(client.get(address(slug))) | changes)
