import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from game.compat.moved import MOVED
from game.engine.together.actions import parse_action
from game.models import Game
from tests.playing import lose_together, start

ROOT = Path(__file__).parents[3]
WRITTEN_AGAINST_THE_FIRST_RELEASE = {"filling.py", "observing.py", "test_moved.py"}


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_name_gives_the_very_same_thing(old, new):
    assert resolve_name(old) is resolve_name(new)


def test_the_children_of_a_moved_package_are_loaded_once():
    style = import_module("game.painting.garden.style")
    assert style is import_module("game.painting.themes.garden.style")
    assert style.__name__ == style.__spec__.name == "game.painting.themes.garden.style"


@pytest.mark.parametrize(
    "program",
    [
        "import daily.seed_picker; daily.seed_picker.pick_seed",
        "from daily import puzzle_maker; puzzle_maker.make_puzzle",
        "from game.engine import chain; import sys; assert 'django' not in sys.modules",
        "import accounts, sys; assert sys.meta_path[0].__module__ == 'game.compat.finder'",
    ],
)
def test_an_old_path_works_as_a_programs_first_import(program):
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_star_import_brings_the_names_that_have_left_a_module():
    names = {}
    exec("from game.cast import *", names)
    assert [who.name for who in names["cast"](2)] == list(names["CREATURE_NAMES"][:2])


def test_what_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        import_module("game.painting.garden.nowhere")
    with pytest.raises(AttributeError, match="nothing"):
        resolve_name("game.players:nothing")


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)


def test_our_own_code_uses_only_the_new_names():
    names = [old.split(":") for old in MOVED]
    gone = tuple(
        ".".join([MOVED.get(module, module) if name else module, *name, ""])
        for module, *name in names
    )
    folders = ("config", "accounts", "daily", "game", "tests")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert len(files) > 300
    assert [
        (path, name)
        for path in files
        if path.name not in WRITTEN_AGAINST_THE_FIRST_RELEASE
        for name in imports_in(path)
        if f"{name}.".startswith(gone)
    ] == []


def test_a_released_program_still_reads_the_solvers_answer_from_the_state(guest):
    from game.teams import act, go_back, review_loss, take_hint

    game = start(guest, "/together/")
    take_hint(game, lambda: False)
    assert act(game, parse_action(game.state["hint"])).state.lost is None
    lose_together(guest, game)
    review_loss(game, lambda: False)
    kept = game.state["last_chance"]
    go_back(game)
    assert (len(game.entries), Game.objects.get().state) == (kept, {})
