"""What each release stored and offered, in a folder named for its version, and the tests of it.

`filling` and `observing` are programs written against the first release, so they use its names.
They run unchanged inside every release, which is the first promise at work. The package `second`
has another such pair, for what the second release was the first to store.
"""

import gzip
import json
from pathlib import Path
from typing import NamedTuple

from config.benchmarks.site import Site

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/interface.json"))

DATABASE, BACKUP, INTERFACE = "moksha.sqlite3.gz", "moksha.backup", "interface.json"
VISITORS, OBSERVED = "visitors.json", "observed.json"


class Part(NamedTuple):
    """Of the sample site. Each has its own people, so observing one disturbs no other."""

    since: int  # the first version that can store it
    fill: str
    observe: str
    visitors: str  # the file for what `fill` returns, which `observe` takes
    observed: str


_PARTS = (
    Part(1, "filling.fill", "observing.observe", VISITORS, OBSERVED),
    Part(2, "second.filling.fill", "second.observing.observe", "visitors2.json", "observed2.json"),
)


def parts_of(release):
    return [part for part in _PARTS if part.since <= int(release.name)]


def sample_site(folder, **variables):
    """The key is fixed, so that the members' sessions stay good."""
    return Site(folder, {"SECRET_KEY": "for the sample site alone"} | variables)


def upgraded_site(release, folder):
    """On a copy of that release's database, which its first command has migrated."""
    (folder / "data").mkdir()
    database = gzip.decompress((release / DATABASE).read_bytes())
    (folder / "data" / "moksha.sqlite3").write_bytes(database)
    site = sample_site(folder)
    site.run("export_board", "park")
    return site


def call_in(site, function, *arguments):
    """What a function of this package, such as "observing.observe", returns inside a site."""
    module, name = function.rsplit(".", 1)
    code = (
        f"import json; from tests.releases.{module} import {name}; "
        f"print(json.dumps({name}(*{arguments!r}), default=str))"
    )
    return json.loads(site.run("shell", "--no-imports", "-c", code).stdout)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))
