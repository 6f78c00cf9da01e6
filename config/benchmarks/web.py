"""What the benchmarks that run a whole site share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from config.benchmarks.site import Site

PLAYERS = 32


def days_ago(days: int) -> date:
    return datetime.now(UTC).date() - timedelta(days)


def populate(site: Site, function: str, *arguments: object) -> None:
    code = f"from config.benchmarks.population import {function}; {function}(*{arguments!r})"
    site.run("shell", "--no-imports", "-c", code)


def second_database(url: str) -> str:
    """For a site beside the first. On PostgreSQL it is a new schema of the same database."""
    if not url.startswith("postgres"):
        return url and f"{url}_beside"
    with psycopg.connect(url) as connection:
        connection.execute("CREATE SCHEMA IF NOT EXISTS beside")
    return f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3Dbeside"


@contextmanager
def scratch_site(database_url: str = "", *, source: Path | None = None) -> Iterator[Site]:
    """With `source`, it runs the copy of Moksha in that folder."""
    variables = {
        "DJANGO_SETTINGS_MODULE": "config.benchmarks.settings",
        "DATABASE_URL": database_url,
        # The limit is still counted; these players are only faster than any class.
        "MOKSHA_STARTS_PER_MINUTE": "1000000",
    }
    if source:
        variables["PYTHONPATH"] = str(source.resolve())
    with TemporaryDirectory(prefix="moksha-benchmark-") as folder:
        site = Site(Path(folder), variables)
        tables = "from django.db import connection; print(connection.introspection.table_names())"
        if site.run("shell", "--no-imports", "-c", tables).stdout.strip() != "[]":
            raise RuntimeError("A benchmark fills its database with junk, so it must be empty.")
        site.run("tidy")
        populate(site, "prepare", PLAYERS)
        yield site
