"""`./run pin VERSION [COMMIT]`: has a commit write its sample site and list its interface."""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import releases
from tests.releases import call_in, sample_site


def pin(target, commit, scratch):
    _export(commit, scratch / "code")
    # This package comes from this checkout, which need not be the one that is installed.
    paths = (scratch / "code", releases.FOLDER.parents[1])
    site = sample_site(scratch / "site", PYTHONPATH=os.pathsep.join(map(str, paths)))
    kept = scratch / "kept"
    kept.mkdir()
    filled = {part: call_in(site, part.fill) for part in releases.parts_of(target)}
    site.run("backup", str(kept / releases.BACKUP))
    _copy_database(site.folder / "data" / "moksha.sqlite3", kept / releases.DATABASE)
    for part, visitors in filled.items():
        _write(kept / part.visitors, visitors)
        _write(kept / part.observed, call_in(site, part.observe, visitors))
    _write(kept / releases.INTERFACE, {"commit": commit} | call_in(site, "interface.describe"))
    shutil.copytree(kept, target)


def _export(commit, folder):
    """Without its tests, which would hide this package."""
    folder.mkdir()
    archive = _git("archive", commit, "--", ".", ":!tests")
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


def _git(*arguments):
    return subprocess.run(["git", *arguments], stdout=subprocess.PIPE, check=True).stdout


def _copy_database(source, target):
    packed = source.with_name("packed.sqlite3")
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(packed)])
    target.write_bytes(gzip.compress(packed.read_bytes(), mtime=0))


def _write(path, value):
    path.write_text(_laid_out(value) + "\n", encoding="utf-8")


def _laid_out(value, indent=""):
    """JSON in which whatever is short stays on one line."""
    text, deeper = json.dumps(value, ensure_ascii=False), indent + " "
    if len(text) <= 200 or not isinstance(value, dict | list):
        return text
    if isinstance(value, dict):
        parts = [f"{_laid_out(key)}: {_laid_out(each, deeper)}" for key, each in value.items()]
    else:
        parts = [_laid_out(each, deeper) for each in value]
    return f"{text[0]}\n{deeper}" + f",\n{deeper}".join(parts) + f"\n{indent}{text[-1]}"


def main(version="", commit="HEAD"):
    target = releases.FOLDER / version
    if not version.isdecimal():
        sys.exit("Name the version, and the commit unless it is HEAD: ./run pin 2 [COMMIT]")
    if target.exists():
        sys.exit(f"Version {version} is pinned already, and a release never changes.")
    try:
        commit = _git("rev-parse", "--verify", "--quiet", f"{commit}^{{commit}}").decode().strip()
    except subprocess.CalledProcessError:
        sys.exit(f"There is no commit {commit}.")
    with TemporaryDirectory(prefix="moksha-pin-") as scratch:
        pin(target, commit, Path(scratch))
    print(f"Pinned {commit[:7]}. Commit tests/releases/{version}/.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
