"""A room, the devices that are in it and the chairs at its table. `game.rooms` changes them."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.models.games import Game
from game.models.players import Player

ROOM_OCCASION = "room"


class Room(models.Model):
    code = models.CharField(max_length=12, unique=True)
    mode = models.CharField(max_length=10, choices=Game.Mode)
    # What the host chose for the next game, as `rooms.choices.Choices` reads it.
    choices = models.JSONField(default=dict, blank=True)
    is_locked = models.BooleanField(default=False)
    # Empty while everybody is in the lobby.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="room")
    # A screen that is behind is still shown how that one ended.
    last_game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    team_wins = models.PositiveIntegerField(default=0)
    computer_wins = models.PositiveIntegerField(default=0)

    # Rises with everything that a screen might show. Moves go by the game's own version.
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The latest few, as `rooms.events` reads them.
    events = models.JSONField(default=list, blank=True)

    # All the rest is about the game under way.
    turn_began_at = models.DateTimeField(default=timezone.now)
    raised_hands = models.JSONField(default=list, blank=True)  # seats
    # Once set, it stays until the position changes, so that no hand holds the table up twice.
    hold_ends_at = models.DateTimeField(null=True, blank=True)
    plan = models.JSONField(default=dict, blank=True)
    suggestions = models.JSONField(default=dict, blank=True)  # a card by creature

    def __str__(self) -> str:
        return f"Room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Member(models.Model):
    """A player who has come in. One with no chair watches."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=32, blank=True)
    is_host = models.BooleanField(default=False)
    # The row stays, to keep them out.
    is_removed = models.BooleanField(default=False)
    # During a game. Their chairs are kept until it is put away.
    has_left = models.BooleanField(default=False)
    here_until = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_membership_per_room")
        ]

    def __str__(self) -> str:
        return f"Member {self.pk}"


class Chair(models.Model):
    """A person's place at a room's table. In each game it is the seat of its creature."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="chairs")
    creature = models.CharField(max_length=12)
    name = models.CharField(max_length=32, blank=True)
    wins = models.PositiveIntegerField(default=0)
    # The others may play for it, until its own player is back.
    is_covered = models.BooleanField(default=False)
    # Names the form that took it, so that a second tap takes no other.
    form_key = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return self.creature
