import pytest


@pytest.fixture(autouse=True)
def _days_begin_early(early_first_day):
    pass
