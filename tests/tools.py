"""Programs that some tests need."""

import os

import pytest

MISSING = "is missing, so these tests did NOT run."


def go_without(what, advice):
    """Skip, which conftest.py reports in red; in CI, fail."""
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"{what} {MISSING} {advice}")
