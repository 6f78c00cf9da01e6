from typing import Any

from game.management.base import SiteCommand
from game.management.housekeeping import clear_lapsed


class Command(SiteCommand):
    help = "Clear expired sessions and lapsed guests, as the worker does every hour."

    def handle(self, *args: Any, **_: Any) -> None:
        self.stdout.write(f"Lapsed guests cleared: {clear_lapsed()}")
