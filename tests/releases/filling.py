"""Six days in the life of a small site, with something of everything that it can store."""

from dataclasses import replace
from io import StringIO

from django.core.management import call_command
from game.engine.board_format import board_from_dict

from accounts.models import User
from game.boards import publish_change, publish_new, stamp_of
from game.models import Board, Painting
from tests.releases.visiting import LAST_DAY, PASSWORD, Visitor, on_june

PARK = {
    "name": "Zoë’s park",
    "squares": 30,
    "columns": 6,
    "ladders": [[3, 9], [17, 21]],
    "snakes": [[14, 10], [27, 19]],
    "miss_turn": [25],
    "extra_turn": [7],
    "finish": "stay",
    "labels": {"3": "Kindness", "14": "लोभ"},
}


def fill():
    """Returns each visitor's cookies."""
    with on_june(1, hour=8):
        call_command("tidy", stdout=StringIO())
        admin = User.objects.create_superuser("teacher", password=PASSWORD)
        park = publish_new(board_from_dict(PARK), slug="park", author_id=admin.pk)
    visitors = {name: Visitor() for name in ("racer", "team", "asha", "zoë")}
    _race(visitors["racer"], "park")
    _play_together(visitors["team"])
    _keep_a_habit(visitors["asha"])
    with on_june(4):
        edited = replace(park.current.layout, par=9, snakes=((14, 10), (28, 2)))
        publish_change(park, edited, stamp=stamp_of(park), author_id=admin.pk)
    _join_late(visitors["zoë"])
    with on_june(LAST_DAY, hour=9):
        Board.objects.filter(slug="temple").update(hidden=True)
    Painting.objects.all().delete()  # a cache, and ten times the size of the rest
    return {name: visitor.cookies for name, visitor in visitors.items()}


def _race(guest, own_board):
    with on_june(2):
        for board, computers in (("garden", 1), ("temple", 3), (own_board, 2), (own_board, 3)):
            guest.finish(guest.post("/", board=board, computers=computers))
        family = {"name1": "Mira", "sitter2": "computer", "sitter3": "person", "name3": "<Sam>"}
        guest.finish(guest.post("/people/", board=own_board, sitter4="person", **family))
        guest.roll(guest.post("/people/", board="meadow", **family), 3)
        guest.roll(guest.post("/", board=own_board, computers=3), 2)
        guest.post("/", board="jungle")


def _play_together(guest):
    with on_june(3):
        guest.win(guest.post("/together/", name1="Nani", name2="Kiran"))
        roles = {"roles": "chosen", "role1": "pusher", "role2": "insurer", "role3": "banker"}
        guest.win(guest.ask(guest.post("/together/", pawns=3, leash=6, **roles), "hint"))
        guest.post(guest.lose(guest.post("/together/", board="garden")) + "leave/")
        guest.ask(guest.play(guest.post("/together/"), 3, 1), "undo", "hint")
        guest.ask(guest.play(guest.post("/together/"), 3, 5, 6, 1), "hint")
        guest.play(guest.post("/together/"), 3, 5, 6, 1, 4)


def _keep_a_habit(member):
    """A guest for the first two days."""
    for day in (1, 2, 3, 5):
        with on_june(day):
            if day == 3:
                member.post("/accounts/signup/", username="Asha", password1=PASSWORD)
            member.finish(member.post("/daily/", computers=day % 3 + 1))
            if day == 2:
                member.finish(member.post("/daily/"))
                member.ask(member.lose(member.post("/puzzle/")), "review")
            if day == 5:
                member.ask(member.post("/puzzle/"), "hint")
            member.win(member.post("/puzzle/"))
    with on_june(LAST_DAY, hour=8):
        member.roll(member.post("/daily/"), 4)
        member.lose(member.post("/puzzle/"))


def _join_late(member):
    with on_june(5):
        form = {"username": "zoë", "password1": PASSWORD, "email": "zoe@example.org"}
        member.post("/accounts/signup/", **form)
        member.finish(member.post("/daily/2026-06-01/"))
        member.finish(member.post("/", board="park"))
        member.lose(member.post("/puzzle/"))
        member.post("/puzzle/2026-06-05/give-up/")
        member.post("/puzzle/2026-06-02/line/")
        member.win(member.post("/puzzle/2026-06-02/"))
