"""What the people of the sample site have, and what happens when they play on."""

import re
from dataclasses import asdict

from daily.attempts import daily_streak
from daily.entries import entries_of, puzzle_streak, standings
from game.engine.board_format import board_to_dict

from accounts.stats import race_stats, team_stats
from daily.calendars import site_calendar
from daily.models import Challenge, Puzzle
from game.models import BoardRevision, Game
from tests.releases.visiting import LAST_DAY, PASSWORD, Visitor, on_june, output_of

_FILTERS = {
    "kind": ("race", "together", "daily", "puzzle"),
    "result": ("won", "lost", "unfinished"),
    "board": ("park",),
}


def observe(cookies_by_name):
    """It plays on, so it can be done only once to a copy of the data."""
    with on_june(LAST_DAY):
        visitors = {name: Visitor(cookies) for name, cookies in cookies_by_name.items()}
        return {
            "stored": {name: _belongings(visitor) for name, visitor in visitors.items()},
            "games after signing in": len(_games_of(_signed_in("zoë"))),
            "revisions": [_revision(each) for each in BoardRevision.objects.order_by("pk")],
            "puzzles": [output_of("puzzle", str(day), "--json") for day in _dates(Puzzle)],
            "dailies": {str(day): _daily_rolls(day) for day in _dates(Challenge)},
            "played on": {name: _play_on(visitor) for name, visitor in visitors.items()},
        }


def _games_of(visitor):
    return visitor.get("/accounts/data.json").json()["games"]


def data_of(visitor):
    """Stickers go by name, because a later release may give new ones for the same games."""
    data = visitor.get("/accounts/data.json").json()
    if "stickers" in data:
        data["stickers"] = {each["sticker"]: each["earned_at"] for each in data["stickers"]}
    return data


def _belongings(visitor):
    data = data_of(visitor)
    for game in data["games"]:
        for page in ("", "replay/"):
            visitor.get(f"/games/{game['id']}/{page}")
    for page in ("/", "/stats/", "/daily/archive/"):
        visitor.get(page)
    history = history_of(visitor, _FILTERS)
    return {"data": data, "history": history, "stats": _stats(data["games"][0]["id"])}


def history_of(visitor, filters):
    return {
        value: re.findall(
            r"/games/([\w-]+)/replay/", visitor.get("/stats/history/", **{field: value}).text
        )
        for field, values in filters.items()
        for value in values
    }


def _stats(game_id):
    return stats_of(Game.objects.get(pk=game_id).owner)


def stats_of(player):
    today, races = site_calendar().today, race_stats(player)
    puzzles = sorted(standings(entries_of(player)))
    return {
        "races": [asdict(board) | {"scores": sorted(board.scores)} for board in races.boards],
        "over par": sorted(races.over_par.items()),
        "ladders, snakes, faces": [races.ladders, races.snakes, races.faces],
        "teams": [board._asdict() for board in team_stats(player)],
        "daily streak": daily_streak(player, today)._asdict(),
        "puzzle streak": puzzle_streak(puzzles, today)._asdict(),
        "puzzles": [each._asdict() | {"is_helped": each.is_helped} for each in puzzles],
    }


def _signed_in(name):
    visitor = Visitor()
    visitor.post("/accounts/login/", login=name, password=PASSWORD)
    return visitor


def _revision(revision):
    return {
        "board": revision.board and [revision.board.slug, revision.board.hidden],
        "number": revision.number,
        "author": revision.author and revision.author.username,
        "layout": board_to_dict(revision.layout),
    }


def _dates(model):
    return list(model.objects.order_by("date").values_list("date", flat=True))


def _daily_rolls(day):
    newcomer = Visitor()
    return newcomer.record(newcomer.finish(newcomer.post(f"/daily/{day}/", computers=3)))["rolls"]


def _play_on(visitor):
    """Races get the rolls that were to come. Advice that a team had is not counted again."""
    unfinished = [game for game in _games_of(visitor) if not game["finished_at"]]
    for game in unfinished:
        address = f"/games/{game['id']}/"
        if game["mode"] == "race":
            visitor.finish(address)
        else:
            visitor.ask(address, "back" if "result" in game else "hint")
    ids = {game["id"] for game in unfinished}
    moments = {"finished_at", "helped_at"}
    return {
        "games": [
            {key: bool(value) if key in moments else value for key, value in game.items()}
            for game in _games_of(visitor)
            if game["id"] in ids
        ],
        "stats": _stats(min(ids)) if ids else None,
    }
