"""The second promise: what a release stored opens whole."""

import pytest

from tests import releases
from tests.releases import call_in, read, sample_site
from tests.servers.services import postgres_server

every_release = pytest.mark.parametrize("release", releases.RELEASES, ids=lambda path: path.name)

# The built-in boards that a release's site is given when it is upgraded.
BOARDS_SINCE = {"1": ["forest"]}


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
    then, now = {}, {}
    for part in releases.parts_of(release):
        then[part.observed] = read(release / part.observed)
        now[part.observed] = call_in(site, part.observe, read(release / part.visitors))
    revisions, pinned = now[releases.OBSERVED]["revisions"], then[releases.OBSERVED]["revisions"]
    given = revisions[len(pinned) :]
    del revisions[len(pinned) :]
    assert list(differences(then, now)) == []
    assert [revision["board"][0] for revision in given] == BOARDS_SINCE.get(release.name, [])


@every_release
def test_its_database_is_migrated_by_the_first_command(release, tmp_path):
    assert_whole(release, releases.upgraded_site(release, tmp_path))


@every_release
def test_its_backup_restores_into_sqlite(release, tmp_path):
    site = sample_site(tmp_path)
    site.run("restore", str(release / releases.BACKUP))
    assert_whole(release, site)


@every_release
@pytest.mark.slow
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


def test_an_upgraded_site_that_deletes_the_forest_is_never_given_it_again(tmp_path):
    site = releases.upgraded_site(releases.RELEASES[0], tmp_path)
    deleting = "from game.models import Board; Board.objects.get(slug='forest').delete()"
    site.run("shell", "--no-imports", "-c", deleting)
    site.run("backup", str(tmp_path / "later.backup"))
    (tmp_path / "restored").mkdir()
    restored = sample_site(tmp_path / "restored")
    restored.run("restore", str(tmp_path / "later.backup"))
    restored.run("migrate")
    listing = "from game.models import Board; print(*Board.objects.values_list('slug', flat=True))"
    slugs = restored.run("shell", "--no-imports", "-c", listing).stdout.split()
    assert "park" in slugs
    assert [slug for slug in slugs if "forest" in slug] == []
