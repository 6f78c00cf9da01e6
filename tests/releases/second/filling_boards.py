"""Boards of each new shape, made in the studio."""

from io import BytesIO

from PIL import Image

from game.models import Board, Photo
from tests.releases.visiting import PASSWORD

_STUDIO = "/admin/game/board/"
# Kind, from, to or steps, and words. A token that needs a six to start must take the chain.
_BROOK = (
    ("forward", 6, 2, "Hop on"),
    ("ladders", 8, 11, ""),
    ("back", 13, 3, ""),
    ("restart", 15, "", ""),
    ("extra_turn", 10, "", ""),
    ("labels", 2, "", "What is 3 x 4?"),
)
_PAMPHLET = (("ladders", 4, 7, "दया"), ("snakes", 7, 5, ""), ("miss_turn", 11, "", ""))


def publish_boards(teacher):
    teacher.post("/admin/login/", username="teacher", password=PASSWORD)
    trail = {"shape": "trail", "squares": 16, "theme": "forest"}
    _publish(teacher, "brook", _BROOK, chains="follow", trail_spots=_spots(16), **trail)
    _publish(teacher, "winding", (), **trail)
    _publish(teacher, "pamphlet", _PAMPHLET, chains="stop", unlisted="on", **_on(teacher, "gold"))
    _publish(teacher, "snapshot", (), **_on(teacher, "teal"))
    _upload(teacher, "pink")  # for a draft, which only the browser has


def erase_a_photo(teacher, slug):
    photo = Photo.objects.get(key=Board.objects.get(slug=slug).current.layout.photo.key)
    teacher.post(f"/admin/game/photo/{photo.pk}/delete/", post="yes")


def _publish(teacher, slug, rows, **settings):
    table = dict(zip(("kind", "start", "end", "label"), zip(*rows, strict=True), strict=False))
    teacher.post(f"{_STUDIO}add/", name=slug.title(), slug=slug, **table, **settings)


def _on(teacher, colour):
    return {"shape": "photo", "photo": _upload(teacher, colour), "photo_spots": _spots(12)}


def _upload(teacher, colour):
    """Returns the photo's key."""
    file = BytesIO()
    Image.new("RGB", (160, 120), colour).save(file, "PNG")
    file.seek(0)
    return teacher.submit(f"{_STUDIO}photo/", picture=file).json()["key"]


def _spots(squares):
    return " ".join(f"{150 + at % 5 * 170},{850 - at // 5 * 220}" for at in range(squares + 1))
