import json
import os

import pytest

from config.benchmarks.site import Site
from tests.servers.services import Redis, new_database, postgres_server


@pytest.fixture
def site(tmp_path):
    """Not yet started, on the kind of database that the suite is running on."""
    server_url = os.environ.get("TEST_DATABASE_URL")
    return Site(tmp_path / "site", {"DATABASE_URL": new_database(server_url)} if server_url else {})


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
