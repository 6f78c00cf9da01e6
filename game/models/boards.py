"""Boards, the revisions that games are played on, and their paintings."""

import json
import re
from functools import lru_cache

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine import board as engine
from game.engine.formats.board_json import trusted_board
from game.painting.sizes import SIZES, painting_key

DAILY_BOARD_SLUG = "jungle"


class BoardQuerySet(models.QuerySet["Board"]):
    def playable(self) -> "BoardQuerySet":
        """Those that anybody may open who knows the address."""
        return self.filter(hidden=False).select_related("current").order_by("pk")

    def listed(self) -> "BoardQuerySet":
        """The boards on offer to players, in the order of the home page."""
        return self.playable().filter(unlisted=False)

    def listed_or(self, slug: str) -> "BoardQuerySet":
        """Those on offer to somebody who has this address, which may be anything that they sent."""
        known = models.Q(slug=slug) if re.fullmatch(r"[\w-]+", slug, re.ASCII) else models.Q()
        return self.playable().filter(models.Q(unlisted=False) | known)


class Board(models.Model):
    """A board's lasting identity. What it looks like today is its `current` revision."""

    slug = models.SlugField(max_length=60, unique=True)
    current = models.OneToOneField("BoardRevision", models.PROTECT, related_name="+")
    hidden = models.BooleanField(default=False)
    unlisted = models.BooleanField(default=False, db_default=False)

    objects = BoardQuerySet.as_manager()

    def __str__(self) -> str:
        return self.current.layout.name


class GivenBoard(models.Model):
    """A built-in board that this site has had, so that it stays away once it is deleted."""

    slug = models.SlugField(max_length=60, unique=True)

    def __str__(self) -> str:
        return self.slug


@lru_cache(maxsize=256)
def _layout_of(text: str) -> engine.Board:
    return trusted_board(json.loads(text))


class BoardRevision(models.Model):
    """A layout that never changes, so that editing a board cannot rewrite history."""

    # Empty for a layout that was never on the home page, or whose board was deleted.
    board = models.ForeignKey(
        Board, models.SET_NULL, null=True, blank=True, related_name="revisions"
    )
    number = models.PositiveIntegerField(default=1)
    layout_json = models.TextField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["board", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return _("{name}, revision {number}").format(name=self.layout.name, number=self.number)

    @property
    def layout(self) -> engine.Board:
        return _layout_of(self.layout_json)

    @property
    def pictures(self) -> dict[str, str]:
        """The address of each size of its painting, and of its link-preview card."""
        return _pictures_of(self.pk, self.layout_json)


@lru_cache(maxsize=256)
def _pictures_of(revision_id: int, layout_json: str) -> dict[str, str]:
    key = painting_key(_layout_of(layout_json))
    return {
        size: reverse("painting", args=[revision_id, key, size, Painting.extension_of(size)])
        for size in (*SIZES, Painting.CARD)
    }


class Painting(models.Model):
    """A cache, kept in the database so that every process sees it."""

    CARD = "card"

    key = models.CharField(max_length=64)
    size = models.CharField(max_length=10)
    image = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["key", "size"], name="one_painting_per_size")
        ]

    def __str__(self) -> str:
        return f"{self.key} ({self.size})"

    @classmethod
    def extension_of(cls, size: str) -> str:
        """Not every messenger previews WebP."""
        return "jpeg" if size == cls.CARD else "webp"
