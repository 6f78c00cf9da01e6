import os
from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from game.management.base import SiteCommand


class Command(SiteCommand, createsuperuser.Command):
    help = "Make an admin login, on a site that has never been started too."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> Any:
        if not options["interactive"]:
            # An email is optional here, and Django would insist on being told that there is none.
            os.environ.setdefault("DJANGO_SUPERUSER_EMAIL", "")
        return super().handle(*args, **options)
