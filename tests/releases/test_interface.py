"""The first promise: a program written against a release keeps working."""

import pytest

from tests import releases
from tests.releases import call_in, read, sample_site
from tests.releases.interface import breaches, takes_every_call


def test_the_first_release_is_pinned():
    assert read(releases.RELEASES[0] / releases.INTERFACE)["commit"].startswith("24840fa")


@pytest.mark.parametrize("release", releases.RELEASES, ids=lambda path: path.name)
def test_every_name_signature_command_and_address_is_still_there(release, tmp_path):
    """In a process of its own, because importing everything starts a Celery app and a server's."""
    file = str(release / releases.INTERFACE)
    assert call_in(sample_site(tmp_path), "interface.breaches_of_file", file) == []


def test_each_kind_of_breach_is_noticed():
    released = {
        "names": {
            "game.nowhere": {"thing": None},
            "game.engine.dice": {"throw": None, "roll": "seed | seat"},
            "game.engine.race": {"Race.seats": None, "Race.chairs": None},
        },
        "lists": {"addresses": ["/rules/ rules", "/laws/ laws"], "command serve": ["--wan"]},
    }
    assert breaches(released) == [
        "game.nowhere: thing is gone",
        "game.engine.dice: throw is gone",
        "game.engine.dice: roll now takes seed | seat | count",
        "game.engine.race: Race.chairs is gone",
        "addresses: /laws/ laws is gone",
        "command serve: --wan is gone",
    ]


@pytest.mark.parametrize(
    ("today", "released", "fits"),
    [
        ("a | b=1 | *c=2", "a | b=1", True),
        ("a | *c=2 | *b", "a | *b", True),
        ("a | b=1", "a | b", True),
        ("a | b", "a | b=1", False),
        ("b | a", "a | b", False),
        ("a | b", "a", False),
        ("a | *b", "a", False),
        ("a | b=2", "a | b=1", False),
        ("a | *b=1", "a | b=1", False),
        ("a", "a | *b=1", False),
        ("a | b=1 | !", "a | !", False),
    ],
)
def test_a_signature_may_only_gain_what_can_be_left_out(today, released, fits):
    assert takes_every_call(today, released) == fits
