"""How each room stands, and what happens when its people carry on."""

from dataclasses import asdict

from game.rooms.choices import choices_of
from game.rooms.events import events_since
from game.rooms.hands import raised_seats
from game.rooms.plans import plan_of
from game.rooms.suggestions import suggested_cards
from tests.releases.observing import data_of
from tests.releases.second.visiting import Device


def state_of_room(room, devices):
    visit = room.visit()
    stored = visit.room
    return {
        "mode": stored.mode,
        "choices": asdict(choices_of(stored)),
        "is locked": stored.is_locked,
        "version": stored.version,
        "changed at": stored.changed_at,
        "last game": stored.last_game_id,
        "wins": _wins(visit),
        "chairs": {chair.creature: [chair.name, chair.is_covered] for chair in visit.chairs},
        "members": [[each.name, each.has_left, visit.is_here(each)] for each in visit.members],
        "events": [[event.creature, event.kind] for event in events_since(visit, 0)],
        "table": visit.game and _table(visit),
        "devices": {name: _place_of(device, room) for name, device in devices.items()},
    }


def _wins(visit):
    teams = {"team": visit.room.team_wins, "computers": visit.room.computer_wins}
    return teams | {chair.creature: chair.wins for chair in visit.chairs}


def _table(visit):
    return {
        "game": visit.game.pk,
        "to move": visit.seat_to_move,
        "turn began at": visit.room.turn_began_at,
        "raised hands": raised_seats(visit),
        "hold": [visit.holding_seat, visit.room.hold_ends_at],
        "plan": plan_of(visit.room, visit.game).cards_left(visit.game.entries),
        "suggestions": suggested_cards(visit),
    }


def _place_of(device, room):
    visit = room.visit(device)
    return {
        "is in, is host, is barred": [bool(visit.me), visit.is_host, visit.is_barred],
        "creatures": [chair.creature for chair in visit.my_chairs],
        "may play": visit.game and visit.game.playable_seats,
        "record": device.status_of(f"{room.address}record.json"),
    }


def carry_on_in(room, devices):
    inside = {name: device for name, device in devices.items() if room.visit(device).me}
    for device in inside.values():
        device.get(room.address)
    newcomer = Device().submit(room.address, name="Newcomer").status_code
    host = next(device for device in inside.values() if room.visit(device).is_host)
    if room.game is None:
        room.press(host, "start")
    elif room.game.mode == "race":
        room.finish_race(inside.values())
    else:
        _follow_the_plan(room, inside.values())
    return {
        "newcomer": newcomer,
        "record": room.record(host),
        "wins": _wins(room.visit()),
        "seats": {name: _seats_of(device, room.game) for name, device in devices.items()},
    }


def _follow_the_plan(room, devices):
    visit = room.visit()
    holder = next(each for each in devices if room.visit(each).game.playable_seats)
    room.press(holder, "hand", lower=visit.holding_seat)
    next_card = plan_of(visit.room, visit.game).cards_left(visit.game.entries)[0]
    room.take_turn(devices, "move", action=next_card)


def _seats_of(device, game):
    """Without the game's id, which is new each time that the lobby's game is started."""
    kept = ("names", "creatures", "helper", "own_seats")
    own = (each for each in data_of(device)["games"] if each["id"] == str(game.pk))
    return next(({key: each[key] for key in kept if key in each} for each in own), None)
