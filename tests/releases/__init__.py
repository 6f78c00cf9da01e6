"""What each release stored and offered, in a folder named for its version, and the tests of it.

`filling` and `observing` are programs written against the first release, so they use its names.
They run unchanged inside every release, which is the first promise at work.
"""

import gzip
import json
from pathlib import Path

from config.benchmarks.site import Site

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/interface.json"))

DATABASE, BACKUP = "moksha.sqlite3.gz", "moksha.backup"
VISITORS, OBSERVED, INTERFACE = "visitors.json", "observed.json", "interface.json"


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
    module, name = function.split(".")
    code = (
        f"import json; from tests.releases.{module} import {name}; "
        f"print(json.dumps({name}(*{arguments!r}), default=str))"
    )
    return json.loads(site.run("shell", "--no-imports", "-c", code).stdout)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))
