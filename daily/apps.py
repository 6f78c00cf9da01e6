from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DailyConfig(AppConfig):
    name = "daily"

    def ready(self) -> None:
        from daily.slots import fill_slots  # models cannot be imported before `ready`

        fill_slots()
        post_migrate.connect(_fix_first_day, sender=self)


def _fix_first_day(**_: Any) -> None:
    from daily.calendars import stored_first_day  # models cannot be imported before `ready`

    stored_first_day()
