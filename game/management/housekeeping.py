from django.core.management import call_command

from game.models import Player
from game.players import lapsed_guests

_BATCH = 200  # short transactions, so that play goes on meanwhile


def clear_lapsed() -> int:
    """Deletes expired sessions, and guests not seen for a year with their games. Counts guests."""
    call_command("clearsessions")
    cleared = 0
    while batch := list(lapsed_guests().values_list("pk", flat=True)[:_BATCH]):
        Player.objects.filter(pk__in=batch).delete()
        cleared += len(batch)
    return cleared
