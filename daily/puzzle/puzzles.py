"""Making each date's puzzle. The job, the page and the command all come through `puzzle_for`."""

import secrets
import threading
from datetime import date
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from daily.days import DayHasBegunError, has_begun_anywhere
from daily.models import Puzzle
from daily.puzzle.maker import Design, make_puzzle
from game.boards import store_revision

# A crowd at midnight waits for one puzzle. Between processes, the unique date decides.
_one_at_a_time = threading.Lock()


def puzzle_for(day: date) -> Puzzle:
    stored = Puzzle.objects.select_related("revision").filter(date=day)
    if puzzle := stored.first():
        return puzzle
    with _one_at_a_time:
        if puzzle := stored.first():
            return puzzle
        design = _design(day)
        try:
            with transaction.atomic():
                return Puzzle.objects.create(date=day, **_stored(design))
        except IntegrityError:
            return stored.get()


def replace_puzzle(puzzle: Puzzle) -> None:
    design = _design(puzzle.date)
    if has_begun_anywhere(puzzle.date, timezone.now()):
        raise DayHasBegunError
    with transaction.atomic():
        Puzzle.objects.filter(pk=puzzle.pk).update(**_stored(design))
    puzzle.refresh_from_db()


def _design(day: date) -> Design:
    return make_puzzle(secrets.token_hex(16), (day - date.min).days)  # 1 January 1 was a Monday


def _stored(design: Design) -> dict[str, Any]:
    return {
        "revision": store_revision(design.board),
        "roles": list(design.roles),
        "leash": design.leash,
        "par": design.par,
        "line": [str(action) for action in design.line],
        "careless": design.careless,
    }
