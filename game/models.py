import json
import uuid
from functools import lru_cache

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.engine import board as engine
from game.engine.formats.board_json import trusted_board
from game.painting.sizes import SIZES, painting_key

DAILY_BOARD_SLUG = "jungle"


class Player(models.Model):
    """Whoever plays: a guest known by a cookie, or a user."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="player"
    )
    guest_key = models.CharField(max_length=64, unique=True, null=True, blank=True)
    last_seen = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return str(self.user) if self.user_id else f"Guest {self.pk}"


class BoardQuerySet(models.QuerySet["Board"]):
    def listed(self) -> "BoardQuerySet":
        """The boards on offer to players, in the order of the home page."""
        return self.filter(hidden=False).select_related("current").order_by("pk")


class Board(models.Model):
    """A board's lasting identity. What it looks like today is its `current` revision."""

    slug = models.SlugField(max_length=60, unique=True)
    current = models.OneToOneField("BoardRevision", models.PROTECT, related_name="+")
    hidden = models.BooleanField(default=False)

    objects = BoardQuerySet.as_manager()

    def __str__(self) -> str:
        return self.current.layout.name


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
        return f"{self.layout.name}, revision {self.number}"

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


class Game(models.Model):
    """One game of either mode. `game.play` plays it."""

    class Mode(models.TextChoices):
        RACE = "race"
        TOGETHER = "together"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    revision = models.ForeignKey(BoardRevision, models.PROTECT, related_name="games")
    mode = models.CharField(max_length=10, choices=Mode)
    # Set by the app that arranged the game, such as "daily" and "Daily #31".
    occasion = models.CharField(max_length=20, blank=True)
    title = models.CharField(max_length=60, blank=True)
    setup = models.JSONField()
    seed = models.CharField(max_length=64, blank=True)
    # Comma-separated: each seat's rolls as digits, or the team's actions.
    log = models.TextField(blank=True)
    state = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    # A team's loss is not final until they leave it: `won` is False while this is still empty.
    finished_at = models.DateTimeField(null=True, blank=True)

    # The result, for queries. In a race it is the first seat's; several people get no score.
    won = models.BooleanField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    turns = models.PositiveIntegerField(null=True, blank=True)
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    ladders = models.PositiveIntegerField(default=0)
    snakes = models.PositiveIntegerField(default=0)
    cards = models.PositiveIntegerField(null=True, blank=True)

    hints = models.PositiveIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    # When a team first took help of any kind.
    helped_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["owner", "finished_at"], name="games_by_finish"),
            models.Index(fields=["owner", "started_at"], name="games_by_start"),
        ]

    def __str__(self) -> str:
        return self.title or self.board.name

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def board(self) -> engine.Board:
        return self.revision.layout

    @property
    def entries(self) -> list[str]:
        return self.log.split(",") if self.log else []

    def advance(self, **changes: object) -> bool:
        """Store `changes` unless another request got there first; either way, be up to date."""
        changes.setdefault("version", self.version + 1)
        if not Game.objects.filter(pk=self.pk, version=self.version).update(**changes):
            self.refresh_from_db()
            return False
        for field, value in changes.items():
            setattr(self, field, value)
        return True
