"""Slow work that is done once for a whole run, however many workers and servers want it."""

import hashlib
import os
import pickle
import shutil
import tempfile
from pathlib import Path

from filelock import FileLock

_VARIABLE = "TEST_SHORTCUTS"
_IN_SERVERS = Path(__file__).parent / "in_servers"


def share_with_child_processes(config):
    if _VARIABLE not in os.environ:
        os.environ[_VARIABLE] = folder = tempfile.mkdtemp(prefix="moksha-shortcuts-")
        config.add_cleanup(lambda: shutil.rmtree(folder))


def spare_servers_the_painting(patch):
    """Not before pytest's own workers have started, because they test the real painter."""
    patch.setenv("PYTHONPATH", str(_IN_SERVERS), prepend=os.pathsep)


def made_once(name, make):
    """A path, which `make` fills the first time. A process that is killed leaves no half."""
    path = Path(os.environ[_VARIABLE], name)
    with FileLock(f"{path}.lock"):
        if not path.exists():
            unfinished = Path(tempfile.mkdtemp(dir=path.parent), name)
            make(unfinished)
            unfinished.rename(path)
    return path


def remembered(question, answer):
    """What `answer` returns, the first time that any process has this question."""
    name = hashlib.sha256(question.encode()).hexdigest()
    kept = made_once(name, lambda path: path.write_bytes(pickle.dumps(answer())))
    return pickle.loads(kept.read_bytes())
