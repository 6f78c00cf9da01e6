"""The second promise: what a release stored opens whole."""

import pytest

from tests import releases
from tests.releases import call_in, read, sample_site
from tests.servers.services import postgres_server

every_release = pytest.mark.parametrize("release", releases.RELEASES, ids=lambda path: path.name)


def differences(then, now, where=""):
    """A later release may add keys, and nothing else."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            yield from differences(then[key], now.get(key, "<missing>"), f"{where}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where}/{index}")
    elif then != now:
        yield f"{where}: was {then}, is {now}"


def assert_whole(release, site):
    observed = call_in(site, "observing.observe", read(release / releases.VISITORS))
    assert list(differences(read(release / releases.OBSERVED), observed)) == []


@every_release
def test_its_database_is_migrated_by_the_first_command(release, tmp_path):
    assert_whole(release, releases.upgraded_site(release, tmp_path))


@every_release
def test_its_backup_restores_into_sqlite(release, tmp_path):
    site = sample_site(tmp_path)
    site.run("restore", str(release / releases.BACKUP))
    assert_whole(release, site)


@every_release
def test_its_backup_restores_into_postgresql(release, tmp_path):
    with postgres_server() as server:
        site = sample_site(tmp_path, DATABASE_URL=server.url)
        site.run("restore", str(release / releases.BACKUP))
        assert_whole(release, site)


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"rolls": [[4, 2]], "new": 1}, []),
        ({"rolls": [[4, 3]]}, ["/rolls/0/1: was 2, is 3"]),
        ({"rolls": []}, ["/rolls: was [[4, 2]], is []"]),
        ({}, ["/rolls: was [[4, 2]], is <missing>"]),
    ],
)
def test_the_comparison_allows_only_new_keys(now, found):
    assert list(differences({"rolls": [[4, 2]]}, now)) == found
