"""Everything that the site holds about one player."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Prefetch
from django.utils import translation

from accounts.album.stickers import album_of
from accounts.models import User
from daily.models import Try
from daily.puzzle.entries import entries_of
from daily.race.attempts import attempts_of
from game.models import Game, Player, Seat
from game.play.creatures import creatures_of
from game.play.helpers import helper_of
from game.play.modes import record_of
from game.play.seats import games_of


@translation.override(settings.LANGUAGE_CODE)
def data_of(user: User | None, player: Player | None) -> dict[str, Any]:
    """Seeds are left out: they would give away rolls that are still to come."""
    games = games_of(player).select_related("revision") if player else Game.objects.none()
    seats = _seats_by_game(player) if player else {}
    attempts = attempts_of(player)
    tries = Prefetch("tries", Try.objects.order_by("pk"))
    entries = entries_of(player).select_related("puzzle").prefetch_related(tries)
    return {
        "account": user
        and {
            "name": user.username,
            "email": user.email,
            "joined_at": user.date_joined,
            "last_signed_in_at": user.last_login,
        },
        "games": [
            _game(game) | {"own_seats": seats.get(game.pk, [])}
            for game in games.order_by("started_at", "pk")
        ],
        "rooms": _rooms(player) if player else [],
        "stickers": [
            {"sticker": place.sticker.slug, "earned_at": place.earned_at}
            for place in album_of(player)
            if place.earned_at
        ],
        "dailies": [
            {"date": day, "game": game, "counts": counts, "started_on": local, "deadline": deadline}
            for day, game, counts, local, deadline in attempts.order_by("pk").values_list(
                "challenge__date", "game_id", "counts", "local_date", "deadline"
            )
        ],
        "puzzles": [
            {
                "date": entry.puzzle.date,
                "games": [each.game_id for each in entry.tries.all()],
                "started_on": entry.local_date,
                "deadline": entry.deadline,
                "gave_up_at": entry.gave_up_at,
                "saw_line_at": entry.saw_line_at,
            }
            for entry in entries.order_by("pk")
        ],
    }


def _seats_by_game(player: Player) -> dict[UUID, list[dict[str, Any]]]:
    """Counted from 1, as in a record. A record's own result is the first seat's."""
    seats = defaultdict(list)
    for seat in player.seats.order_by("number").values("game", "number", *Seat.RESULT):
        result = {name: value for name, value in seat.items() if name in Seat.RESULT}
        seats[seat["game"]].append({"seat": seat["number"] + 1, **result})
    return seats


def _rooms(player: Player) -> list[dict[str, Any]]:
    """With no code: the file may be shared, and a code lets anybody in."""
    return [
        {
            "name": member.name,
            "is_host": member.is_host,
            "here_until": member.here_until,
            "seats": list(member.chairs.order_by("pk").values("creature", "name", "wins")),
        }
        for member in player.memberships.order_by("pk")
    ]


def _game(game: Game) -> dict[str, Any]:
    """A game record with keys added, so `moksha replay` reads it."""
    helper = {"helper": helper_of(game)} if game.mode == Game.Mode.TOGETHER else {}
    return record_of(game) | {
        **helper,
        "id": game.pk,
        "title": str(game),
        "names": game.setup["names"],
        "creatures": creatures_of(game),
        "started_at": game.started_at,
        "finished_at": game.finished_at,
        "hints": game.hints,
        "undos": game.undos,
        "helped_at": game.helped_at,
    }
