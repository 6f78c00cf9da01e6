"""Everything that a program can call or ask for, and what a later tree has broken of it."""

import ast
import inspect
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path

from celery import current_app
from django.core.management import get_commands, load_command_class
from django.db.models import Model
from django.template import engines
from django.urls import URLResolver, get_resolver

from tests.releases import read

APPS = ("config", "accounts", "daily", "game")


def describe():
    """A name is listed with its signature, or with None if it is not called."""
    names = {module: dict(_names_in(module, path)) for module, path in _modules()}
    return {"names": {module: own for module, own in names.items() if own}, "lists": _lists()}


def breaches_of_file(name):
    return breaches(read(Path(name)))


def breaches(released):
    found = [
        f"{module}: {name} {breach}"
        for module, names in released["names"].items()
        for name, signature in names.items()
        if (breach := _breach(module, name, signature))
    ]
    today = _lists()
    for title, entries in released["lists"].items():
        found += [
            f"{title}: {each} is gone" for each in entries if each not in today.get(title, ())
        ]
    return found


def _modules():
    for app in APPS:
        root = Path(import_module(app).__file__).parents[1]
        for path in sorted((root / app).rglob("*.py")):
            parts = path.relative_to(root).with_suffix("").parts
            parts = parts[:-1] if path.stem == "__init__" else parts
            if "migrations" not in parts and not any(part.startswith("_") for part in parts):
                yield ".".join(parts), path


def _defined_in(body):
    """Public names that these statements make, in order. What they import is not theirs."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            parts = [part for target in targets for part in getattr(target, "elts", [target])]
            names = [part.id for part in parts if isinstance(part, ast.Name)]
        else:
            names = []
        yield from ((name, node) for name in names if not name.startswith("_"))


def _names_in(module_name, path):
    module = import_module(module_name)
    for name in getattr(module, "__all__", ()):
        yield name, _signature(getattr(module, name))
    for name, node in _defined_in(ast.parse(path.read_text(encoding="utf-8")).body):
        value = getattr(module, name)
        is_defined = isinstance(node, ast.FunctionDef | ast.ClassDef)
        yield name, _signature(value) if is_defined else None
        if isinstance(node, ast.ClassDef):
            for member, part in _defined_in(node.body):
                if isinstance(part, ast.FunctionDef):
                    yield f"{name}.{member}", _signature(getattr(value, member))
                elif _has(value, member):
                    yield f"{name}.{member}", None


def _has(owner, name):
    """A form's fields, and a dataclass's with no default, are no attributes of their class."""
    declared = [field.name for field in fields(owner)] if is_dataclass(owner) else []
    return hasattr(owner, name) or name in (*declared, *getattr(owner, "base_fields", ()))


def _signature(value):
    """Such as "board | seats | *people=(0,)". A tuple's has a "!", because it cannot grow."""
    if not callable(value) or (isinstance(value, type) and issubclass(value, Enum | Model)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    is_tuple = isinstance(value, type) and issubclass(value, tuple)
    return " | ".join([*map(_parameter, parameters), *"!" * is_tuple])


def _parameter(parameter):
    if parameter.kind is parameter.VAR_POSITIONAL:
        return "..."
    if parameter.kind is parameter.VAR_KEYWORD:
        return "**"
    name = "*" * (parameter.kind is parameter.KEYWORD_ONLY) + parameter.name
    if parameter.default is parameter.empty:
        return name
    return f"{name}={parameter.default!r}" if _is_plain(parameter.default) else f"{name}=?"


def _is_plain(default):
    """Written the same on every machine, as a command line with Python's own path is not."""
    if isinstance(default, tuple):
        return all(isinstance(each, int | float) for each in default)
    return default is None or isinstance(default, int | float | str)


def _breach(module, name, released):
    try:
        *path, last = name.split(".")
        owner = import_module(module)
        for step in path:
            owner = getattr(owner, step)
    except (ImportError, AttributeError):
        return "is gone"
    if not _has(owner, last):
        return "is gone"
    if released is None:
        return None
    today = _signature(getattr(owner, last))
    return None if today is not None and takes_every_call(today, released) else f"now takes {today}"


def takes_every_call(today, released):
    """Old parameters keep their places and defaults, and new ones can be left out."""
    new, old = ([each for each in text.split(" | ") if each] for text in (today, released))
    if "!" in old:
        return new == old
    # A parameter that was needed may become optional.
    new = [name if (name := each.partition("=")[0]) in old else each for each in new]
    by_place = [each for each in old if not each.startswith("*")]
    added = [each for each in new if each not in old]
    return (
        new[: len(by_place)] == by_place
        and set(old) <= set(new)
        and all("=" in each or each in ("...", "**") for each in added)
    )


def _lists():
    libraries = engines["django"].engine.template_libraries
    for module in ("daily.tasks", "game.tasks"):
        import_module(module)
    return {
        "addresses": sorted(set(_addresses(get_resolver().url_patterns))),
        "tasks": sorted(name for name in current_app.tasks if name.startswith(APPS)),
        **{
            f"command {name}": list(_arguments(app, name))
            for name, app in sorted(get_commands().items())
            if app in APPS
        },
        **{
            f"tag library {path.stem}": sorted(
                [*libraries[path.stem].tags, *libraries[path.stem].filters]
            )
            for _, path in _modules()
            if path.parent.name == "templatetags" and path.stem in libraries
        },
    }


def _addresses(patterns, prefix=""):
    """Of the admin, only the front page and our own apps' pages: the rest are Django's."""
    for each in patterns:
        route = prefix + re.sub(r"^\^|\$$", "", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from _addresses(each.url_patterns, route)
        elif route == "admin/" or re.match(r"(?!admin/)|admin/(game|daily)/", route):
            yield f"/{route} {each.name or ''}".strip()


def _arguments(app, name):
    parser = load_command_class(app, name).create_parser("moksha", name)
    needed = []
    for action in parser._actions:
        for flag in action.option_strings or [action.dest]:
            yield flag
            if isinstance(action.choices, list | tuple):
                yield from (f"{flag} {choice}" for choice in action.choices)
        if action.required:
            needed.append(action.dest)
    yield f"needs only: {' '.join(needed)}"
