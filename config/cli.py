"""The `moksha` command: Django's own commands and ours, with errors told plainly."""

import gc
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def configure_environment() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Our matrices are tiny: a pool of threads only costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    configure_environment()
    # Starting makes many objects and little garbage. At Python's 700 it is swept hundreds of times.
    gc.set_threshold(10_000)
    if sys.argv[1:] == ["--version"]:
        print(version("moksha-patam"))
        return
    try:
        # Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["moksha", *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"Moksha cannot start. {error}")
    except OperationalError as error:
        sys.exit(f"The database did not answer as it should: {error}")
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
