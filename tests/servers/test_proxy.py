"""The manual's example files, with a real nginx and real TLS."""

import configparser
import socket
import ssl
from contextlib import contextmanager

import pytest

from config.benchmarks.visitor import Visitor
from tests.servers.rooming import Stream, change, seat_all
from tests.servers.tls import EXAMPLES, make_certificate, nginx_before
from tests.shortcuts.sites import warm_site

pytestmark = pytest.mark.slow

NAME = "moksha.example.org"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    unit = configparser.ConfigParser()
    unit.read(EXAMPLES / "moksha.service")
    _, command, *flags = unit["Service"]["ExecStart"].split()
    assert command == "serve"
    lines = (EXAMPLES / "moksha.env").read_text().splitlines()
    variables = dict(line.split("=") for line in lines if not line.startswith("#"))
    del variables["MOKSHA_DATA_DIR"]
    site = warm_site(tmp_path_factory.mktemp("site"), variables)
    with site.serving(*flags):
        yield site


@contextmanager
def visitor_through_tls(port, certificate):
    """It connects to loopback, and checks the certificate against the site's name."""
    trusting = ssl.create_default_context(cafile=certificate)
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    with Visitor(port) as visitor:
        visitor._connection.sock = trusting.wrap_socket(connection, server_hostname=NAME)
        visitor.headers |= {"Host": f"{NAME}:{port}", "Origin": f"https://{NAME}:{port}"}
        yield visitor


def test_a_game_is_played_through_nginx_and_tls(site, tmp_path):
    certificate = make_certificate(tmp_path, NAME)
    with nginx_before(site, tmp_path) as (plain, secure):
        with Visitor(plain) as visitor:
            visitor.headers["Host"] = NAME
            assert visitor.get("/rules/").headers["Location"] == f"https://{NAME}/rules/"
        with visitor_through_tls(secure, certificate) as visitor:
            started = visitor.post("/", {"board": "meadow"}).expect(302)
            assert all("Secure" in each for each in started.headers.get_all("Set-Cookie"))
            visitor.finish(started.headers["Location"])
            result = visitor.get(started.headers["Location"])
            assert 'id="score"' in result.text
            assert 'href="mailto:hello@example.org"' in result.text
            assert "max-age" in result.headers["Strict-Transport-Security"]
            assert "up to 4 MB" in visitor.post("/", {"board": "x" * 6_000_000}).expect(413).text
            picture = visitor.post("/admin/game/board/photo/", {"picture": "x" * 17_000_000})
            assert "Sign in again" in picture.expect(413).text


def test_nginx_passes_a_rooms_stream_on_as_it_comes(site, tmp_path):
    certificate = make_certificate(tmp_path, NAME)
    with (
        nginx_before(site, tmp_path) as (_, secure),
        visitor_through_tls(secure, certificate) as host,
        visitor_through_tls(secure, certificate) as spare,
    ):
        room = seat_all(host)
        with Stream(host, room, over=spare._connection.sock) as stream:
            # A buffered one would come only once it had ended, with none of the later changes.
            assert all(stream.reaches(change(host, room)) for _ in range(3))


@pytest.mark.parametrize(
    ("left_out", "status", "cure"),
    [
        ("proxy_set_header Host", 400, "proxy_set_header Host $http_host"),
        ("proxy_set_header X-Forwarded-Proto", 301, "proxy_set_header X-Forwarded-Proto $scheme"),
    ],
)
def test_a_line_left_out_of_the_example_is_named_in_the_log(site, tmp_path, left_out, status, cure):
    certificate = make_certificate(tmp_path, NAME)
    assert cure not in site.log.read_text()
    with (
        nginx_before(site, tmp_path, leaving_out=left_out) as (_, secure),
        visitor_through_tls(secure, certificate) as visitor,
    ):
        visitor.get("/").expect(status)
    assert cure in site.log.read_text()
    assert "Traceback" not in site.log.read_text()
