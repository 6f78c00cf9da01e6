"""A room's code: reading it as it is typed, the limit on guessing it, and its invitation."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.test import Client

from game.rooms.codes import code_in, new_code
from game.rooms.invitations import Invitation
from game.web import guesses
from tests.playing import text_of
from tests.rooming import invite, join

pytestmark = pytest.mark.django_db
WRONG = [f"/rooms/{number:08}/" for number in range(200)]  # no real code begins with a 0


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def browser(address="10.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    client.get("/rooms/")
    return client


def statuses(client, paths):
    return [client.get(path).status_code for path in paths]


@pytest.mark.parametrize(
    "typed",
    [
        *("48271935", " 4827 1935 ", "4827-1935", "४८२७ १९३५", "٤٨٢٧١٩٣٥"),
        *("http://192.168.1.7:8000/rooms/48271935/", "a1.org/rooms/48271935?from=2#3"),
    ],
)
def test_a_code_is_read_however_it_is_typed(guest, typed):
    assert guest.get("/rooms/", {"code": typed}).url == "/rooms/48271935/"


def test_a_code_in_the_address_may_have_a_dash(guest):
    assert guest.get("/rooms/4827-1935/").url == "/rooms/48271935/"


def test_new_codes_differ_and_can_be_typed():
    codes = {new_code() for _ in range(20)}
    assert len(codes) > 15
    assert all(code_in(code) == code for code in codes)


def test_a_wrong_code_is_told_why_and_can_be_corrected(guest):
    short = guest.get("/rooms/", {"code": "4827 193"})
    assert (short.status_code, 'value="4827 193"' in short.text) == (400, True)
    assert "A code has 8 digits, and this has 7." in text_of(short)
    unknown = guest.get("/rooms/01234567/")
    assert (unknown.status_code, 'value="0123 4567"' in unknown.text) == (404, True)
    assert "No room has this code" in text_of(unknown)
    assert guest.get("/rooms/kitchen/").status_code == 404


def test_a_browser_that_guesses_is_stopped_and_learns_nothing_more(clock):
    room, child = invite(Client()), browser()
    assert statuses(child, WRONG[:16]) == [404] * 15 + [429]
    right, wrong = child.get(room.get_absolute_url()), child.get(WRONG[20])
    assert (right.status_code, right["Retry-After"]) == (429, "600")
    assert (right.content, dict(right.headers)) == (wrong.content, dict(wrong.headers))
    assert child.post(room.get_absolute_url()).status_code == 429
    assert room.members.count() == 1
    clock.shift(timedelta(minutes=10))
    join(room, client=child)


def test_one_child_cannot_lock_a_class_out(clock):
    room, child = invite(Client()), Client(REMOTE_ADDR="10.0.0.1")
    assert statuses(child, WRONG[:160]).count(404) == 16  # the first gave it its cookie
    join(room, client=browser())


def test_a_mistake_that_is_repeated_counts_once(clock, monkeypatch):
    monkeypatch.setattr(guesses, "_MOST_FOR_AN_ADDRESS", 2)
    assert set(statuses(browser(), WRONG[:1] * 20) + statuses(browser(), WRONG[:1])) == {404}


@pytest.mark.parametrize(
    ("address", "other"), [("10.0.0.1", "10.0.0.2"), ("2001:db8::{:x}", "2001:db8:1::1")]
)
def test_an_address_that_drops_its_cookies_is_stopped_but_never_a_member(clock, address, other):
    host = browser(address.format(1))
    own = invite(host).get_absolute_url()
    tries = [Client(REMOTE_ADDR=address.format(n)).get(path) for n, path in enumerate(WRONG[:151])]
    assert [each.status_code for each in tries] == [404] * 150 + [429]
    assert statuses(browser(address.format(2)), [own]) == [429]
    assert statuses(host, [own]) == statuses(browser(other), [own]) == [200]


def test_the_qr_code_is_the_links_and_only_for_members(guest, outsider):
    room = invite(guest)
    address = f"{room.get_absolute_url()}qr.svg"
    picture = guest.get(address)
    assert picture["Content-Type"] == "image/svg+xml"
    assert picture.content == Invitation(room, "http", "testserver").qr_code()
    assert picture.content != Invitation(room, "http", "elsewhere").qr_code()
    assert outsider.get(address).status_code == 404


@pytest.mark.parametrize(
    ("opened_as", "lan", "given", "is_warned"),
    [
        ("localhost:8000", "192.168.1.7", "192.168.1.7:8000", False),
        ("[::1]:8000", "192.168.1.7", "192.168.1.7:8000", False),
        ("127.0.0.1", "192.168.1.7", "192.168.1.7", False),
        ("laptop:8000", "192.168.1.7", "192.168.1.7:8000", False),
        ("10.0.0.4:8000", "192.168.1.7", "10.0.0.4:8000", False),
        ("localhost:8000", "", "localhost:8000", True),
        ("127.0.0.1:8000", "", "127.0.0.1:8000", True),
    ],
)
def test_the_link_is_one_that_phones_can_open_or_says_that_it_is_not(
    guest, settings, opened_as, lan, given, is_warned
):
    settings.ALLOWED_HOSTS, settings.MOKSHA_LAN_ADDRESS = ["*"], lan
    room, headers = invite(guest), {"Host": opened_as}
    page = guest.get(room.get_absolute_url(), headers=headers)
    assert f'value="http://{given}/rooms/{room.code}/"' in page.text
    assert f"{room.code[:4]} {room.code[4:]} Type it in at {given}/rooms" in text_of(page)
    assert ("Only this computer can open this link" in page.text) == is_warned
    picture = guest.get(f"{room.get_absolute_url()}qr.svg", headers=headers)
    assert picture.content == Invitation(room, "http", given).qr_code()


def test_behind_a_proxy_the_link_is_the_public_one(guest, settings):
    settings.ALLOWED_HOSTS = ["testserver", "moksha.example.org"]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    address = invite(guest).get_absolute_url()
    page = guest.get(address, headers={"Host": "moksha.example.org", "X-Forwarded-Proto": "https"})
    assert f'value="https://moksha.example.org{address}"' in page.text
