import json
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from select import select

import pytest

from config.benchmarks.site import Site
from tests.servers.services import Redis, new_database, postgres_server
from tests.shortcuts.sites import warm_site

KEY = "k3y-" * 5 + "abcdefghijklmnopqrstuvwxyz0123456789"
PUBLIC = {"MOKSHA_HTTPS": "1", "ALLOWED_HOSTS": "moksha.example.org", "SECRET_KEY": KEY}


@pytest.fixture
def site(tmp_path):
    """Not running, on the kind of database that the suite is running on."""
    return warm_site(tmp_path / "site", _own_database())


@pytest.fixture
def new_site(tmp_path):
    """The same, before its very first start."""
    return Site(tmp_path / "site", _own_database())


def _own_database():
    server_url = os.environ.get("TEST_DATABASE_URL")
    return {"DATABASE_URL": new_database(server_url)} if server_url else {}


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def postgres():
    with postgres_server() as server:
        yield server


def ask(site, expression, imports=""):
    """Evaluates an expression inside the site, where every model is imported."""
    code = f"import json\n{imports}\nprint(json.dumps({expression}, default=str))"
    return json.loads(site.run("shell", "-v", "0", "-c", code).stdout)


def all_at_once(sites, cookies, request, count=8):
    """The same browser sends one request many times, spread over the sites."""
    gate = threading.Barrier(count)

    def send(number):
        with sites[number % len(sites)].visitor() as visitor:
            visitor.cookies = dict(cookies)
            gate.wait()
            return request(visitor)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


def status_of_a_slow_upload(site, path, cookies=""):
    """As a browser does, it sends all 20 MB before it reads an answer that came long before."""
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        connection.request("POST", path, None, {"Content-Length": 20_000_000, "Cookie": cookies})
        select([connection.sock], [], [], 60)
        for _ in range(20):
            time.sleep(0.02)
            connection.send(b"x" * 1_000_000)
        return connection.getresponse().status
