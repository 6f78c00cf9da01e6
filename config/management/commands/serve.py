import os
import socket
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

import ifaddr
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import CommandError
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.environment import LOCAL_HOSTS, text
from config.static_files import collect_static_files
from game.boards.pictures import paint_listed_boards
from game.management.base import SiteCommand, tell

EVERY_ADDRESS = "0.0.0.0"


class Command(SiteCommand):
    help = "Set the site up if it needs it, and serve it."
    application = "config.wsgi:application"

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
        where.add_argument(
            "--lan", action="store_true", help="serve the phones on this network too"
        )
        parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
        parser.add_argument(
            "--workers", type=int, choices=range(1, 65), default=2, metavar="N", help="default: 2"
        )

    def handle(self, *args: Any, host: str, lan: bool, port: int, workers: int, **_: Any) -> None:
        address = _free_address(EVERY_ADDRESS if lan else host, port)
        names = _names_for(address)
        if settings.DEBUG and names[0] not in LOCAL_HOSTS:
            raise CommandError("MOKSHA_DEBUG shows settings and code to every visitor. Unset it.")
        if not text("ALLOWED_HOSTS"):
            machine = socket.gethostname().lower()
            settings.ALLOWED_HOSTS = [*LOCAL_HOSTS, *names, machine, f"{machine}.local"]
            # Where workers are spawned and not forked, they read the settings afresh.
            os.environ["MOKSHA_LOCAL_NAMES"] = " ".join(settings.ALLOWED_HOSTS)
        collect_static_files()
        paint_listed_boards(tell)
        if not get_user_model().objects.filter(is_superuser=True).exists():
            command = text("MOKSHA_COMMAND", "moksha")
            tell(f"To design boards, make an admin login: {command} createsuperuser")
        # A forked worker must not share the parent's connection.
        connections.close_all()
        server = Granian(
            self.application,
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=2,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=3,
            log_level=LogLevels.error,
            log_dictconfig={"handlers": {"console": _STDERR, "access": _STDERR}},
        )
        addresses = " and ".join(f"http://{name}:{port}/" for name in names)
        server.on_startup(lambda: tell(f"Moksha is at {addresses} (Ctrl+C stops it)"))
        server.serve()


_STDERR = {"class": "logging.StreamHandler", "stream": "ext://sys.stderr"}


def _port(value: str) -> int:
    if not value.isdecimal() or not 1 <= int(value) <= 65535:
        raise ArgumentTypeError(f"a port is a number from 1 to 65535, not {value!r}")
    return int(value)


def _free_address(host: str, port: int) -> str:
    """Granian binds with SO_REUSEPORT, so it would quietly share a port with another site."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, TypeError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host."
        ) from None


def _names_for(address: str) -> list[str]:
    """What to type into a browser to reach a server that listens on `address`."""
    if address not in (EVERY_ADDRESS, "::"):
        return [f"[{address}]" if ":" in address else address]
    own = (str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [*(ip for ip in own if not ip.startswith(("127.", "169.254."))), "127.0.0.1"]
