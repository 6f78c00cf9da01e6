from celery import shared_task
from django.utils import timezone

from daily.calendars import site_calendar
from daily.challenges import challenge_for
from daily.days import current_and_coming
from daily.puzzles import puzzle_for
from game.paintings import ensure_painted


@shared_task
def prepare_days() -> None:
    """It asks what is missing, not what is due, so a missed or doubled tick does no harm."""
    first_day = site_calendar().first_day
    days = [day for day in current_and_coming(timezone.now()) if day >= first_day]
    prepared = [make(day) for day in days for make in (challenge_for, puzzle_for)]
    for each in prepared:
        ensure_painted(each.revision.layout)
