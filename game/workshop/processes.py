"""Processes that work at low priority, and never outlive the one that started them."""

import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.util import is_exiting
from typing import Any

import django
from django.db import connections

# About a tenth of a contested core. At 19, a busy site would never finish a painting.
_NICENESS = 10

# A fork would copy the server's sockets and its threads' locks.
_SPAWN = multiprocessing.get_context("spawn")
_SECONDS_BETWEEN_LOOKS = 0.2

_logger = logging.getLogger(__name__)


class _HelperError(Exception):
    """The process died, or ran out of time and was stopped."""


def log_failure(error: Exception) -> None:
    if not isinstance(error, _HelperError):
        _logger.error("A helper's job failed.", exc_info=error)
    elif not is_exiting():  # on the way out, we stop them ourselves
        _logger.error("%s", error)


class Helper:
    """A process with Django set up, which does one job at a time."""

    def __init__(self, name: str) -> None:
        self._pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=_do_jobs, args=[theirs], name=name, daemon=True)
        with _deaf_to_the_terminal():
            self._process.start()
        theirs.close()
        assert self._process.pid
        lower_priority(self._process.pid)  # from here, so that it holds for its imports too

    def answers(self, seconds: float) -> bool:
        """Asked, because the system still calls a process alive while its threads are dying."""
        try:
            return bool(self.do(os.getpid, seconds))
        except _HelperError:
            return False

    def do(self, job: Callable[[], Any], seconds: float | None) -> Any:
        """What `job` returns or raises there. It is pickled, and so is the answer."""
        try:
            self._pipe.send(job)
            if not self._pipe.poll(seconds):
                raise TimeoutError
            result, error = self._pipe.recv()
        except (EOFError, OSError) as cause:
            self.close()
            raise _HelperError(f"The {self._process.name} stopped before it was done.") from cause
        if error:
            raise error
        return result

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def lower_priority(process_id: int) -> None:
    """Linux takes a thread's id too."""
    niceness = max(os.getpriority(os.PRIO_PROCESS, process_id), _NICENESS)
    os.setpriority(os.PRIO_PROCESS, process_id, niceness)


def when_orphaned(react: Callable[[], None]) -> None:
    """Calls `react` on a thread of its own once the parent has gone, however it went."""
    parent = multiprocessing.parent_process()

    def watch(parent_id: int | None) -> None:
        while os.getppid() == parent_id:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        react()

    if parent:
        threading.Thread(target=watch, args=[parent.pid], daemon=True).start()


@contextmanager
def _deaf_to_the_terminal() -> Iterator[None]:
    """For a child started meanwhile. Ctrl+C reaches every process, and the parent decides."""
    resource_tracker.ensure_running()  # its first start would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _do_jobs(pipe: Connection) -> None:
    when_orphaned(lambda: os._exit(0))
    django.setup()
    try:
        while True:
            pipe.send(_outcome_of(pipe.recv()))
    except (EOFError, BrokenPipeError):
        return


def _outcome_of(job: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note("".join(traceback.format_exception(error)))  # pickling drops it
        return None, error
    finally:
        connections.close_all()
