from django.conf import settings
from django.db import models
from django.utils import timezone


class Player(models.Model):
    """Whoever plays: a guest known by a cookie, or a user."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="player"
    )
    guest_key = models.CharField(max_length=64, unique=True, null=True, blank=True)
    last_seen = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return str(self.user) if self.user_id else f"Guest {self.pk}"
