"""Requests that never finish, are too large, or are not quite as a browser sends them."""

import re
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest

from tests.servers.conftest import ask, status_of_a_slow_upload
from tests.shortcuts.sites import warm_site

TOKEN = "t" * 32
FORM = urlencode({"csrfmiddlewaretoken": TOKEN, "board": "meadow"}).encode()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    variables = {"MOKSHA_REQUEST_LOG": "1", "EMAIL_URL": "consolemail://", "PYTHONUNBUFFERED": "1"}
    site = warm_site(tmp_path_factory.mktemp("site"), variables)
    with site.serving():
        yield site


def begin(site, *headers, body=b"", line=b"POST /", cookies=b""):
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=60)
    usual = [
        b"Host: 127.0.0.1",
        b"Cookie: " + cookies + b"csrftoken=" + TOKEN.encode(),
        b"Content-Type: application/x-www-form-urlencoded",
    ]
    connection.sendall(b"\r\n".join([line + b" HTTP/1.1", *usual, *headers, b"", body]))
    return connection


def answer_to(connection):
    with connection, HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("asked", "cookies", "given"),
    [(b"sv", b"", "sv"), (b"de", b"", "en"), (b"sv", b"moksha_language=hi; ", "hi")],
)
def test_a_refusal_is_in_the_senders_language(site, asked, cookies, given):
    headers = b"Content-Length: 999999999", b"Accept-Language: " + asked
    status, page = answer_to(begin(site, *headers, cookies=cookies))
    assert (status, f'<html lang="{given}"' in page) == (413, True)


def test_a_game_goes_on_beside_100_stalled_posts_which_are_then_sent_away(site):
    before = ask(site, "Game.objects.count()")
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(begin(site, b"Content-Length: 200", body=FORM)) for _ in range(100)
        ]
        with site.visitor() as visitor:
            visitor.finish(visitor.start(board="meadow"))
        stalled[0].sendall(b"&" * (200 - len(FORM)))  # this one's signal comes back
        assert answer_to(stalled[0])[0] == 302
        for status, page in map(answer_to, stalled[1:]):
            assert (status, "didn’t all arrive" in page) == (408, True)
    assert ask(site, "Game.objects.count()") == before + 2


@pytest.mark.parametrize(
    ("header", "body"),
    [
        (b"Content-Length: 200", FORM),
        (b"Transfer-Encoding: chunked", b"%x\r\n%b\r\n" % (len(FORM), FORM)),
    ],
)
def test_a_form_whose_sender_left_half_way_is_not_acted_on(site, header, body):
    before = ask(site, "Game.objects.count()")
    begin(site, header, body=body).close()
    assert ask(site, "Game.objects.count()") == before


def test_a_huge_upload_is_refused_before_any_of_it_is_sent(site):
    status, page = answer_to(begin(site, b"Content-Length: 100000000"))
    assert (status, "up to 4 MB" in page) == (413, True)


def test_a_sender_who_does_not_listen_until_it_is_done_still_hears_the_refusal(site):
    assert status_of_a_slow_upload(site, "/") == 413


@pytest.mark.parametrize(("padding", "status"), [(100_000, 302), (5_000_000, 413)])
def test_a_body_with_no_stated_length_is_read_up_to_the_limit(site, padding, status):
    chunks = [FORM, b"&padding=" + b"x" * padding, b""]
    body = b"".join(b"%x\r\n%b\r\n" % (len(chunk), chunk) for chunk in chunks)
    assert answer_to(begin(site, b"Transfer-Encoding: chunked", body=body))[0] == status


def test_another_programs_cookie_in_any_alphabet_does_not_hide_ours(site):
    length = b"Content-Length: %d" % len(FORM)
    assert answer_to(begin(site, length, body=FORM, cookies="name=José; ".encode()))[0] == 302


@pytest.mark.parametrize(
    ("path", "status"), [(b"/%ff%c3%a9/", 404), (b"/%00", 400), (b"/r%75les/", 200)]
)
def test_an_address_reaches_django_as_it_was_sent(site, path, status):
    assert answer_to(begin(site, line=b"GET " + path))[0] == status


def test_the_request_log_holds_no_secret_and_no_visitor(site):
    with site.visitor() as visitor:
        game = visitor.start()
        visitor.roll(game, 0)
        secrets = list(visitor.cookies.values())
        member = {"username": "asha", "password1": "marigold-path", "email": "home@example.org"}
        visitor.post("/accounts/signup/?next=/stats/hush", member).expect(302)
        visitor.post("/accounts/password/reset/", {"email": "home@example.org"}).expect(302)
        link, key = re.search(
            r"(/accounts/password/reset/key/\w+-([\w-]+)/)", site.log.read_text()
        ).groups()
        visitor.get(link).expect(302)
        visitor.get(f"{link}mangled/x")
        visitor.get("/boards/meadow/%0Aforged").expect(404)
        visitor.get("/boards/meadow/").expect(200)
        secrets += [*visitor.cookies.values(), *member.values(), key, game.split("/")[2]]
    lines = "\n".join(re.findall(r"config\.request_log: (.*)", site.log.read_text()))
    assert re.search(r"^POST /games/<game_id>/roll/ 200 \d+ ms$", lines, re.MULTILINE)
    assert "GET /accounts/password/reset/key/<uidb36>-<key>/ 302" in lines
    assert "GET /boards/meadow/ 200" in lines
    for secret in (*secrets, "hush", "forged", "127.0.0.1"):
        assert len(secret) < 3 or secret not in lines
