from celery import shared_task

from game.management.housekeeping import clear_lapsed


@shared_task
def tidy() -> None:
    clear_lapsed()
