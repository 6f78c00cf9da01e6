"""Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL server."""

import os
import subprocess
import sys

from tests.servers.services import postgres_server

if __name__ == "__main__":
    with postgres_server() as server:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url})
    sys.exit(status)
