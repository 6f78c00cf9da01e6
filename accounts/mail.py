"""Whether this site can send mail, and sending it with nobody else kept waiting."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings

from game.workshop.waiting import WaitingRoom

_CONSOLE = "django.core.mail.backends.console.EmailBackend"
_FIRST_LASTING_CODE = 500

_room = WaitingRoom(places=8)

_logger = logging.getLogger(__name__)


class MailError(Exception):
    def __init__(self, *, is_lasting: bool) -> None:
        self.is_lasting = is_lasting


def site_sends_mail() -> bool:
    """The console counts only if the operator chose it, and so reads it."""
    return settings.MOKSHA_HAS_EMAIL_URL or settings.EMAIL_BACKEND != _CONSOLE


@contextmanager
def talking_to_mail_server() -> Iterator[None]:
    try:
        with _room.waiting():
            yield
    except OSError as error:  # smtplib's and ssl's are among them
        code = _code_of(error)
        # Not the server's own words, which repeat the address.
        cause = f"{type(error).__name__} {code}" if code else repr(error)
        _logger.error("A password reset could not be mailed (%s). Check EMAIL_URL.", cause)
        raise MailError(is_lasting=code >= _FIRST_LASTING_CODE) from error


def _code_of(error: OSError) -> int:
    if isinstance(error, SMTPRecipientsRefused):
        return max(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else 0
