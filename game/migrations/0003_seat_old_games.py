"""Gives every game its seats, and moves a team's advice out of `Game.state`.

It is apart from the tables' own migration, because PostgreSQL cannot alter a table that has had
rows added in the same transaction.
"""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db import migrations

from game.engine.board import Board
from game.engine.formats.board_json import trusted_board

_BATCH = 2000


def _fill(apps: Any, _editor: object) -> None:
    games, seats, advice = (apps.get_model("game", name) for name in ("Game", "Seat", "Advice"))
    revisions = apps.get_model("game", "BoardRevision").objects.values_list("pk", "layout_json")
    boards = {pk: trusted_board(json.loads(text)) for pk, text in revisions}
    found = games.objects.iterator()
    while batch := list(islice(found, _BATCH)):
        seats.objects.bulk_create(
            seats(game_id=game.pk, **seat)
            for game in batch
            for seat in _seats(game, boards[game.revision_id])
        )
        advice.objects.bulk_create(
            advice(game_id=game.pk, **_advice(game))
            for game in batch
            if game.mode == "together" and game.state
        )
    games.objects.filter(mode="together").update(state={})


def _seats(game: Any, board: Board) -> Iterator[dict[str, Any]]:
    is_race = game.mode == "race"
    count = game.setup["seats"] if is_race else len(game.setup["roles"])
    for number in range(count):
        is_person = not is_race or number in game.setup["people"]
        seat = {"number": number, "player_id": game.owner_id if is_person else None}
        if game.finished_at:
            seat |= _race_result(game, board, number) if is_race else {"won": game.won}
        yield seat


def _race_result(game: Any, board: Board, number: int) -> dict[str, Any]:
    """Tokens never meet, so a seat's own rolls tell which ladders and snakes it met."""
    square = ladders = snakes = 0
    for roll in game.log.split(",")[number]:
        stop, square, _ = board.landing(square, int(roll))
        ladders += stop is not None and square > stop
        snakes += stop is not None and square < stop
    home = game.state["home"]
    place = home.index(number) + 1 if number in home else len(home) + 1
    return {
        "won": place == 1,
        "place": place,
        "turns": game.state["turns"][number],
        "score": game.score if number == 0 else None,
        "ladders": ladders,
        "snakes": snakes,
    }


def _advice(game: Any) -> dict[str, Any]:
    return {
        "undos": game.undos,
        "moves": len(game.log.split(",")) if game.log else 0,
        "winnable": game.state.get("winnable", False),  # a reviewed loss had no such key
        "hint": game.state.get("hint") or "",
        "last_chance": game.state.get("last_chance"),
    }


class Migration(migrations.Migration):
    dependencies = [("game", "0002_seats_and_advice")]

    operations = [migrations.RunPython(_fill, migrations.RunPython.noop)]
