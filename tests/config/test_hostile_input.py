"""Every form and address that a crawl of the site finds, given values that nobody should send."""

import re
from html.parser import HTMLParser
from urllib.parse import parse_qsl, quote, urljoin, urlsplit

import pytest
from django.db import transaction
from django.test import Client

from tests.playing import HTMX, finish, play_cards, start
from tests.rooming import invite, join

MARKUP = '"><img src=x onerror=y>'
VALUES = [
    "",
    "9" * 30,
    "9" * 5000,
    "-1",
    "٣",
    "²",
    "Zoë 🐞 \u202eनमस्ते",
    "a\0b",
    "\r\nX: y",
    MARKUP,
]
pytestmark = pytest.mark.usefixtures("plain_paintings")
# Signing out and changing a password would end the crawler's own visit.
SKIPPED = re.compile(r"logout|/static/|/paintings/|\.pdf")


class Page(HTMLParser):
    """Its links, and its forms as {(method, address): {field: value}}."""

    def __init__(self, address, markup):
        super().__init__()
        self.address, self.links, self.forms, self.fields = address, [], {}, {}
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and given.get("href"):
            self.links.append(urljoin(self.address, given["href"]).partition("#")[0])
        if tag == "form":
            self.fields = {}
            self._add_form(given.get("method", "get").lower(), given.get("action"))
        if given.get("formaction"):
            self._add_form("post", given["formaction"])
        if tag in ("input", "select", "textarea", "button") and given.get("name"):
            self.fields.setdefault(given["name"], given.get("value") or "")

    def _add_form(self, method, action):
        self.forms[method, urljoin(self.address, action or "").partition("?")[0]] = self.fields


def shape_of(address):
    """Pages that differ only in an id, date, board or value count as one."""
    parts = urlsplit(address)
    path = re.sub(r"[\w-]*\d[\w-]*|garden|jungle|temple|meadow|forest", "*", parts.path)
    return path, tuple(sorted(dict(parse_qsl(parts.query))))


def crawl(client, first_pages, within):
    targets, seen, queue = {}, set(), list(first_pages)
    for address in queue:
        response = client.get(address)
        assert response.status_code < 500, address
        query = dict(parse_qsl(urlsplit(address).query))
        targets.setdefault(("get", shape_of(address)), (urlsplit(address).path, query or {"q": ""}))
        if "html" not in response["Content-Type"]:
            continue
        page = Page(address, response.text)
        for (method, action), fields in page.forms.items():
            if not SKIPPED.search(action):
                targets.setdefault((method, shape_of(action), *fields), (action, fields))
        for link in page.links:
            if re.match(within, link) and not SKIPPED.search(link) and shape_of(link) not in seen:
                seen.add(shape_of(link))
                queue.append(link)
    return [(key[0], *target) for key, target in targets.items()]


def in_pairs_and_all_together(targets):
    """Six filters make 64 addresses. The crawl opened them all, and these are then spoilt."""
    most = {}
    for method, address, fields in targets:
        most[method, address] = max(most.get((method, address), 0), len(fields))
    return [
        (method, address, fields)
        for method, address, fields in targets
        if method == "post" or len(fields) <= 2 or len(fields) == most[method, address]
    ]


def attempts(fields):
    names = [name for name in fields if name != "csrfmiddlewaretoken"]
    yield {}
    # Rows of a long table are alike, so the first of each column stands for the rest.
    for name in {re.sub(r"\d+", "", name): name for name in reversed(names)}.values():
        yield {key: value for key, value in fields.items() if key != name}
        for value in VALUES:
            yield fields | {name: value}


def assault(client, targets):
    for method, address, fields in targets:
        for number, data in enumerate(attempts(fields)):
            cookies = client.cookies.copy()
            with transaction.atomic():
                send = getattr(client, method)
                response = send(address, data, headers=HTMX if number % 3 == 2 else {})
                transaction.set_rollback(True)
            client.cookies = type(client.cookies)(cookies)
            assert response.status_code < 500, (method, address, data)
            if "html" in response["Content-Type"]:
                assert MARKUP[2:] not in response.text, (address, data)


def games_of_every_kind(client):
    lost = start(client, "/together/")
    games = [
        start(client, "/people/", name1=MARKUP[2:18]),
        finish(client, start(client, "/daily/")),
        finish(client, start(client, board="meadow")),
        start(client, "/puzzle/"),
        start(client, "/together/", roles="chosen", role1="pusher", role2="insurer", pawns=3),
        lost,
    ]
    play_cards(client, lost, 6)
    return [game.get_absolute_url() for game in games]


@pytest.mark.slow
def test_the_site_as_a_guest(guest):
    games = games_of_every_kind(guest)
    targets = crawl(guest, ["/", *games, f"{games[4]}?use=push&on=2", f"{games[0]}replay/"], "/")
    found = {address.rpartition(games[4])[2] for _, address, _ in targets}
    assert {"/people/", "/together/verdict/", "/accounts/signup/", "/stats/history/"} <= found
    assault(guest, targets)


def test_a_rooms_door_and_lobby(guest):
    room, other = invite(guest, name=MARKUP[2:18]), invite(Client())
    join(room, MARKUP[2:18])
    # The crawler takes all rooms for one page.
    targets = [
        target for each in (room, other) for target in crawl(guest, [each.get_absolute_url()], "$^")
    ]
    found = {address.removeprefix(room.get_absolute_url()) for _, address, _ in targets}
    assert {"sit/", "chair/", "choose/", "remove/", "hand-seat/", other.get_absolute_url()} <= found
    assault(guest, targets)


def test_the_account_pages_as_a_member(guest, django_user_model):
    guest.force_login(django_user_model.objects.create_user("asha", password="marigold-path"))
    targets = crawl(guest, ["/accounts/"], "/accounts/")
    assert len([method for method, _, _ in targets if method == "post"]) >= 3
    assault(guest, targets)


@pytest.mark.slow
def test_the_admin(admin_client):
    start(admin_client, "/daily/")
    start(admin_client, "/puzzle/")
    targets = crawl(admin_client, ["/admin/", "/admin/daily/puzzle/?o=1&p=1"], "/admin/")
    assert any("/game/board/add/" in address for _, address, _ in targets)
    assault(admin_client, in_pairs_and_all_together(targets))


@pytest.mark.parametrize("rows", ["accounts/user", "auth/group", "game/board", "daily/challenge"])
def test_an_admin_action_on_a_row_that_is_no_number(admin_client, rows):
    chosen = {"action": "delete_selected", "index": 0, "_selected_action": "x"}
    assert admin_client.post(f"/admin/{rows}/", chosen).status_code == 400


@pytest.mark.parametrize(
    "pattern",
    [
        *("/games/{}/", "/daily/{}/", "/puzzle/{}/line/", "/boards/{}/", "/boards/{}.pdf"),
        *("/paintings/{}/a-phone.webp", "/static/{}", "/accounts/password/reset/key/{0}-{0}/"),
        *("/rooms/{}/", "/rooms/{}/qr.svg"),
        *("/admin/game/board/{}/change/", "/admin/daily/puzzle/{}/preview/"),
    ],
)
def test_addresses(admin_client, pattern):
    for value in VALUES:
        assert admin_client.get(pattern.format(quote(value))).status_code < 500


@pytest.mark.parametrize(
    "name", ["moksha_guest", "moksha_zone", "sessionid", "csrftoken", "messages"]
)
def test_cookies(db, name):
    for value in VALUES:
        response = Client().get(
            "/daily/", headers={"Cookie": f"{name}={value.encode().decode('latin-1')}"}
        )
        assert response.status_code == 200


def test_a_body_over_the_limit_is_refused(guest):
    assert guest.post("/people/", {"name1": "x" * 3_000_000}).status_code == 400
