"""A stored game, its seats, and the advice that its team has had."""

import uuid
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from game.engine import board as engine
from game.models.boards import BoardRevision
from game.models.players import Player


class _GameQuerySet(models.QuerySet["Game"]):
    def bulk_create(self, objs: Iterable["Game"], *args: Any, **kwargs: Any) -> list["Game"]:
        with transaction.atomic():
            games = super().bulk_create(objs, *args, **kwargs)
            _give_seats(games)
        return games


class Game(models.Model):
    """One game of either mode. `game.play` plays it."""

    class Mode(models.TextChoices):
        RACE = "race"
        TOGETHER = "together"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Who started it. Who may see it and play it is up to its seats.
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
    # A race's position. Together's is replayed from its log.
    state = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    # A team's loss is not final until they leave it: `won` is False while this is still empty.
    finished_at = models.DateTimeField(null=True, blank=True)

    # A team's result, or in a race a copy of the first seat's.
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

    objects = _GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["owner", "finished_at"], name="games_by_finish"),
            models.Index(fields=["owner", "started_at"], name="games_by_start"),
        ]

    def __str__(self) -> str:
        return self.title or self.board.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        is_new = self._state.adding
        with transaction.atomic():
            super().save(*args, **kwargs)
            if is_new:
                _give_seats([self])

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def board(self) -> engine.Board:
        return self.revision.layout

    @property
    def entries(self) -> list[str]:
        return self.log.split(",") if self.log else []

    @property
    def seat_count(self) -> int:
        return int(self.setup.get("seats") or len(self.setup["roles"]))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no computer plays."""
        return tuple(self.setup.get("people", range(self.seat_count)))

    @cached_property
    def viewer_seats(self) -> tuple[int, ...]:
        """Held by the visitor whom `play.access` fetched it for; otherwise, every person's."""
        return self.people

    @property
    def viewer_seat(self) -> int:
        """The one that the viewer's own result comes from."""
        return min(self.viewer_seats)

    def advance(self, **changes: object) -> bool:
        """Store `changes` unless another request got there first; either way, be up to date."""
        changes.setdefault("version", self.version + 1)
        if not Game.objects.filter(pk=self.pk, version=self.version).update(**changes):
            self.refresh_from_db()
            return False
        for field, value in changes.items():
            setattr(self, field, value)
        return True


class SeatQuerySet(models.QuerySet["Seat"]):
    def first_of_each_game(self) -> "SeatQuerySet":
        """A player who holds several seats of a game has the first one's result as their own."""
        earlier = Seat.objects.filter(
            game=models.OuterRef("game"),
            player=models.OuterRef("player"),
            number__lt=models.OuterRef("number"),
        )
        return self.filter(models.Q(number=0) | ~models.Exists(earlier))


class Seat(models.Model):
    """One place at a game. People who share a device share its player."""

    RESULT = ("won", "place", "turns", "score", "ladders", "snakes")

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 0
    # Empty for a computer, and for somebody who has left the site.
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False
    )

    # Filled when the game is finished. In Together there is only `won`, which the team shares.
    won = models.BooleanField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    turns = models.PositiveIntegerField(null=True, blank=True)
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    ladders = models.PositiveIntegerField(default=0)
    snakes = models.PositiveIntegerField(default=0)

    objects = SeatQuerySet.as_manager()

    class Meta:
        # With the player alone, SQLite would go through all their games at every turn.
        indexes = [models.Index(fields=["player", "game"], name="seats_by_player")]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_per_number")
        ]

    def __str__(self) -> str:
        return f"Seat {self.number + 1}"


class Advice(models.Model):
    """What the solver told a team about one position: a hint, or for a loss its last chance."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="advice", db_index=False)
    # Together these name the position, since only an undo brings a number of moves round again.
    undos = models.PositiveIntegerField()
    moves = models.PositiveIntegerField()

    winnable = models.BooleanField(null=True, blank=True)  # empty if the solver ran out of time
    hint = models.CharField(max_length=20, blank=True)
    # How many moves in the game could last have been won; empty if it never could.
    last_chance = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "advice"
        constraints = [
            models.UniqueConstraint(
                fields=["game", "undos", "moves"], name="one_advice_per_position"
            )
        ]

    def __str__(self) -> str:
        return f"Advice after move {self.moves}"


def _give_seats(games: Iterable[Game]) -> None:
    """However a game is stored, it gets seats, and its owner holds every person's."""
    seats = []
    for game in games:
        first_result = {field: getattr(game, field) for field in Seat.RESULT}
        seats += [
            Seat(
                game=game,
                number=number,
                player_id=game.owner_id if number in game.people else None,
                **(first_result if number == 0 and game.finished_at else {}),
            )
            for number in range(game.seat_count)
        ]
    Seat.objects.bulk_create(seats, ignore_conflicts=True)
