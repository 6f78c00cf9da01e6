"""The map as one player sees it."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _, ngettext
from django_stubs_ext import StrOrPromise

from game.engine.board import Theme
from game.trails.catalogue import TRAILS, number_of
from game.trails.progress import Progress, Stars
from game.trails.trail import Trail

_LAND_NAMES = {
    Theme.GARDEN: _("First steps"),
    Theme.JUNGLE: _("Jungle powers"),
    Theme.TEMPLE: _("Temple challenges"),
}


class Stop(NamedTuple):
    trail: Trail
    number: int
    stars: Stars
    unfinished: list[int]  # the sizes of team that can continue here

    @property
    def star_words(self) -> str:
        stars = sum(self.stars)
        words = ngettext("{stars} star of {most}", "{stars} stars of {most}", stars)
        return words.format(stars=stars, most=len(self.stars))


class _Land(NamedTuple):
    theme: Theme
    name: StrOrPromise
    stops: list[Stop]


def stop_at(trail: Trail, progress: Progress) -> Stop:
    unfinished = sorted(progress.unfinished[trail.slug])
    return Stop(trail, number_of(trail), progress.stars[trail.slug], unfinished)


def lands_of(progress: Progress) -> list[_Land]:
    return [
        _Land(theme, name, [stop_at(trail, progress) for trail in TRAILS if trail.theme is theme])
        for theme, name in _LAND_NAMES.items()
    ]
