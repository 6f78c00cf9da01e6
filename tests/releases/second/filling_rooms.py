"""A room in its lobby, one in the middle of each game, and one that has been tidied away."""

from datetime import UTC, datetime

import time_machine

from game.rooms.belonging import clear_idle_rooms
from tests.releases.second.visiting import Device, Room, at_the_last_moment
from tests.releases.visiting import PASSWORD, fewest_cards, on_june

_LOBBY_FORM = {"once": "lobby", "mode": "together", "name": "Nani", "creature": "owl"}


def fill_rooms(devices):
    """Returns each room's link, and who sent the form that opened the lobby."""
    nani, ravi, kiran, screen = (devices[name] for name in ("nani", "ravi", "kiran", "screen"))
    _leave_a_game_behind(nani, kiran)
    with on_june(4):
        lobby = _wait_in_the_lobby(nani, kiran, screen, devices["removed"])
    with on_june(5):
        race = _race(ravi, nani, devices["leaver"], screen)
    with on_june(5, hour=13):
        team = _set_out_together(kiran, ravi, nani, devices["new phone"])
    with at_the_last_moment():
        race.press(ravi, "react", reaction="cheer")
        _confer(team, kiran, ravi)
    rooms = {"lobby": lobby.address, "race": race.address, "team": team.address}
    return rooms, ["nani", "/rooms/", _LOBBY_FORM]


def _member_of(room, device):
    return room.visit(device).me.pk


def _leave_a_game_behind(host, guest):
    """It outlives its room, and the account of the player who had its first seat."""
    with time_machine.travel(datetime(2026, 5, 20, tzinfo=UTC), tick=True):
        gone = Device()
        gone.post("/accounts/signup/", username="gone", password1=PASSWORD)
        room = Room(host.post("/rooms/", mode="together", name="Nani", creature="owl"))
        gone.post(room.address, name="Gone")
        guest.post(room.address, name="Kiran")
        room.press(host, "start", board="meadow", leash=8)
        room.take_turn([gone], "move", action=1)
        gone.post("/accounts/delete/", password=PASSWORD)
    with on_june(1):
        clear_idle_rooms()


def _wait_in_the_lobby(host, guest, watcher, removed):
    room = Room(host.post("/rooms/", **_LOBBY_FORM))
    guest.post(room.address, name="Kiran")
    room.press(host, "start", board="pamphlet", leash=10)
    for action in fewest_cards(room.record(host)):
        room.take_turn([host, guest], "move", action=action)
    room.press(guest, "lobby", game=room.game.pk)
    room.press(guest, "sit", name="छोटू", once="second chair")
    watcher.post(room.address, name="Class 3", watch="on")
    removed.post(room.address, name="Stranger")
    room.press(host, "remove", member=_member_of(room, removed))
    room.press(host, "choose", board="brook", leash=9, helper="guide", roles="dealt", deal="lobby")
    room.press(host, "lock", locked=1)
    return room


def _race(host, guest, leaver, watcher):
    room = Room(host.post("/rooms/", mode="race", name="Ravi", board="pamphlet"))
    room.press(host, "start", board="pamphlet", computers=2, house_rules="any_roll_finishes")
    room.finish_race([host])
    while not (room.visit().room.computer_wins and room.visit().chairs[0].wins):
        room.press(host, "rematch", game=room.game.pk)
        room.finish_race([host])
    room.press(host, "lobby", game=room.game.pk)
    guest.post(room.address, name="Nani", creature="owl")
    leaver.post(room.address, name="Mira")
    room.press(host, "start", board="forest", computers=1, house_rules="again_on_six")
    watcher.post(room.address, name="Class 3")
    for _ in range(3):
        room.take_turn([host, guest, leaver], "roll")
    leaver.post(f"{room.address}leave/")
    return room


def _set_out_together(host, guest, old_phone, new_phone):
    room = Room(host.post("/rooms/", mode="together", name="Kiran"))
    guest.post(room.address, name="Ravi")
    old_phone.post(room.address, name="Nani", creature="owl")
    roles = {"roles": "chosen", "role1": "banker", "role2": "sprinter"}
    room.press(host, "start", board="meadow", leash=10, helper="next", **roles)
    room.take_turn([host], "move", action=1)
    new_phone.post(room.address, name="Nani ji")
    room.press(host, "hand-seat", creature="owl", member=_member_of(room, new_phone))
    return room


def _confer(room, host, sprinter):
    """All of it lasts only until the next move."""
    room.take_turn([sprinter], "move", action=2)
    room.press(sprinter, "hand", **{"raise": 1})
    room.press(host, "hand", **{"raise": 0})
    room.send(host, "move", help="hint")
    room.press(host, "plan", cards="3,5")
    room.press(host, "suggest", suggest=3, version=room.game.version)
