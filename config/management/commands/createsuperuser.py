from django.contrib.auth.management.commands import createsuperuser

from game.management.base import SiteCommand


class Command(SiteCommand, createsuperuser.Command):
    help = "Make an admin login, on a site that has never been started too."
    requires_migrations_checks = False
