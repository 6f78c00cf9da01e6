"""What the people of this part of the sample site have, and what happens when they play on."""

import json
import re
from hashlib import sha256

from game.forms.remembered import last_quick_race, last_seated_race, last_team
from game.models import Board, Game, Photo, Room as StoredRoom
from game.play.advice import advice_on
from game.play.together import state_of
from game.trails.progress import progress_of
from tests.releases.observing import data_of, history_of, stats_of
from tests.releases.second.observing_rooms import carry_on_in, state_of_room
from tests.releases.second.visiting import Device, Room, at_the_last_moment
from tests.releases.visiting import printed_for

_FILTERS = {
    "kind": ("race", "together", "room", "trail", "daily", "puzzle"),
    "result": ("won", "lost", "unfinished"),
}
_OWN_BOARDS = ("brook", "winding", "pamphlet", "snapshot")


def observe(kept):
    """In this order: opening a game marks its result as seen, and a room its visitor as here."""
    with at_the_last_moment(seconds_later=5):
        devices = {name: Device(cookies) for name, cookies in kept["cookies"].items()}
        rooms = {name: Room(address) for name, address in kept["rooms"].items()}
        return {
            "stored": {name: _belongings(device) for name, device in devices.items()},
            "rooms": {name: state_of_room(room, devices) for name, room in rooms.items()},
            "photos": {photo.key: _photo(photo) for photo in Photo.objects.all()},
            "boards": {slug: _board(slug) for slug in _OWN_BOARDS},
            "sent again": [devices[name].post(to, **form) for name, to, form in kept["forms"]],
            "waiting once opened": {name: _open_games(each) for name, each in devices.items()},
            "played on": {name: _play_on(device) for name, device in devices.items()},
            "carried on": {name: carry_on_in(room, devices) for name, room in rooms.items()},
        }


def _belongings(device):
    data, player = data_of(device), device.player
    for game in data["games"]:
        del game["title"]  # a trail's is wording
    progress = progress_of(player)
    return {
        "data": data,
        "replayed": _replayed(data["games"]),
        "advice": {game["id"]: _advice(Game.objects.get(pk=game["id"])) for game in data["games"]},
        "waiting": _waiting(device),
        "history": history_of(device, _FILTERS),
        "stats": stats_of(player),
        "stars": {slug: each._asdict() for slug, each in progress.stars.items() if any(each)},
        "trails under way": {slug: sorted(sizes) for slug, sizes in progress.unfinished.items()},
        "set-ups": [last(player) for last in (last_quick_race, last_seated_race, last_team)],
    }


def _replayed(records):
    lines = printed_for(json.dumps(records), "replay").splitlines() if records else []
    return [json.loads(line) for line in lines]


def _advice(game):
    advice = advice_on(game)
    return advice and [advice.winnable, advice.hint, advice.last_chance]


def _waiting(device):
    return sorted(set(re.findall(r"/games/([\w-]+)/dismiss/", device.get("/games/waiting/").text)))


def _photo(photo):
    return [sha256(photo.image).hexdigest(), photo.width, photo.height, photo.created_at]


def _board(slug):
    stranger, revision = Device(), Board.objects.get(slug=slug).current
    text = stranger.get(f"/boards/{slug}.json").text
    file = json.loads(text)
    stranger.get(f"/boards/{slug}/")
    if revision.layout.photo:  # only a photo's painting is made from more than its layout
        stranger.get(revision.pictures["thumb"])
    if "picture" in file:
        file["picture"] = sha256(file["picture"].encode()).hexdigest()
    if "spots" in file:
        # It refuses a file that it reads as another layout than the one at that address.
        printed_for(text, "import_board", "--slug", slug)
    return {"file": file, "is listed": f"/boards/{slug}/" in stranger.get("/boards/").text}


def _games_outside_rooms(device):
    games = Game.objects.filter(pk__in=[game["id"] for game in data_of(device)["games"]])
    in_rooms = StoredRoom.objects.exclude(game=None).values("game")
    return list(games.exclude(pk__in=in_rooms).order_by("started_at"))


def _open_games(device):
    for game in _games_outside_rooms(device):
        for page in ("", "replay/"):
            device.get(game.get_absolute_url() + page)
    for page in ("/", "/people/", "/together/", "/trails/", "/rooms/", "/stats/"):
        device.get(page)
    return _waiting(device)


def _play_on(device):
    unfinished = [game for game in _games_outside_rooms(device) if not game.finished_at]
    for game in unfinished:
        if game.mode == "race":
            device.finish(game.get_absolute_url())
        else:
            _move_once(device, game)
    ids = {str(game.pk) for game in unfinished}
    kept = ("rolls", "actions", "result", "own_seats", "hints", "undos")
    return {
        game["id"]: {key: game[key] for key in kept if key in game}
        for game in data_of(device)["games"]
        if game["id"] in ids
    }


def _move_once(device, game):
    """By what the team was told before, since a later solver may give other advice."""
    address, advice, state = game.get_absolute_url(), advice_on(game), state_of(game)
    is_own_turn = game.seats.filter(number=state.to_move, player=device.player).exists()
    if game.won is False:
        device.ask(address, "back")
    elif advice:
        device.play(device.ask(address, "hint"), advice.hint)
    elif is_own_turn:
        device.play(address, min(state.face_up))
