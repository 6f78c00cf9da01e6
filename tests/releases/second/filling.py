"""More people on the same six days, with something of everything new that the site can store."""

from collections import defaultdict

from game.models import Painting
from game.play.together import state_of
from tests.releases.second.filling_boards import erase_a_photo, publish_boards
from tests.releases.second.filling_rooms import fill_rooms
from tests.releases.second.visiting import Device, at_the_last_moment
from tests.releases.visiting import PASSWORD, on_june

_HOUSE_RULES = ["again_on_six", "six_to_start", "any_roll_finishes"]
# With the first creature asleep, a seat's number is not its creature's.
_OWL_AND_FRIEND = {"sitter1": "nobody", "name2": "मीरा", "sitter4": "person", "name4": "<Sam>"}


def fill():
    """Returns each device's cookies, each room's link, and forms that may be sent again."""
    devices, teacher = defaultdict(Device), Device()
    with on_june(1):
        publish_boards(teacher)
    with on_june(2):
        _race_at_home(devices["family"])
        _sign_in_after_playing_twice(devices["ravi"])
    with on_june(3):
        _play_together(devices["family"])
        _walk_the_trails(devices["walkers"])
    with on_june(4):
        erase_a_photo(teacher, "snapshot")
    rooms, room_form = fill_rooms(devices)
    with at_the_last_moment():
        race_form = {"once": "race", "board": "brook", "computers": 3}
        devices["family"].post("/", **race_form)
    Painting.objects.all().delete()  # a cache
    return {
        "cookies": {name: device.cookies for name, device in devices.items()},
        "rooms": rooms,
        "forms": [["family", "/", race_form], room_form],
    }


def _race_at_home(family):
    def start(board, **form):
        return family.post("/people/", board=board, **(_OWL_AND_FRIEND | form))

    family.get(family.finish(start("brook", sitter3="computer", house_rules=_HOUSE_RULES)))
    family.get(family.finish(start("forest", sitter1="computer")))
    family.get(family.finish(family.post("/", board="snapshot", computers=1)))
    family.finish(start("pamphlet", sitter3="person"))  # its result stays unseen
    family.post(family.roll(start("snapshot"), 1) + "dismiss/")
    played_on = family.roll(start("forest"), 1)
    family.post(played_on + "dismiss/")
    family.roll(played_on, 1)
    family.roll(start("brook", sitter3="computer", house_rules=_HOUSE_RULES[:2]), 1)


def _sign_in_after_playing_twice(device):
    """The guest's first goes become second ones, and must keep the stickers that they earned."""
    elsewhere = Device()
    elsewhere.post("/accounts/signup/", username="ravi", password1=PASSWORD)
    elsewhere.finish(elsewhere.post("/daily/"))
    elsewhere.lose(elsewhere.post("/puzzle/"))
    device.finish(device.post("/daily/"))
    device.win(device.post("/puzzle/"))
    device.post("/accounts/login/", login="ravi", password=PASSWORD)


def _play_together(family):
    def start(board, **form):
        return family.post("/together/", board=board, **(_OWL_AND_FRIEND | form))

    four = {"sitter1": "person", "sitter3": "person", "roles": "dealt", "deal": "four"}
    family.get(family.win(start("pamphlet", helper="guide", leash=10, **four)))
    family.win(start("brook", helper="off", leash=10))  # its result stays unseen
    # The 6 is a sign that ends at the foot of a ladder.
    chained = family.play(start("brook", helper="next", leash=12), 6)
    family.send(family.send(chained, "move", helper="guide"), "move", helper="off")
    family.ask(family.ask(family.play(start("pamphlet", leash=8), 1, 2), "hint", "undo"), "hint")
    banker = {"roles": "chosen", "role4": "banker"}
    family.lose(family.play(start("forest", helper="next", leash=8, **banker), 1, 3))


def _walk_the_trails(walkers):
    def start(trail, **form):
        return walkers.post("/trails/", trail=trail, **form)

    walkers.post("/together/", **_OWL_AND_FRIEND)  # the trails take their team from it
    slowly = start("cards")
    while "result" not in walkers.record(slowly):
        game = walkers.player.games.latest("started_at")
        walkers.play(slowly, min(state_of(game).face_up))
    walkers.win(start("leash", guide="on"))
    walkers.win(walkers.ask(start("snakes"), "hint"))
    for trail in ("ladders", "extra-turn", "miss-a-turn", "pusher"):
        walkers.win(start(trail))
    walkers.lose(start("leash"))
    walkers.ask(start("sprinter", pawns=3), "hint")
