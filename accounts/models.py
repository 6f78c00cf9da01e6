from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from accounts.names import NameField, validate_name


class User(AbstractUser):
    username = NameField(
        max_length=150,
        unique=True,
        validators=[validate_name],
        help_text="One word. Capitals make no difference.",
        error_messages={"unique": "A user with that username already exists."},
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_unique_in_any_case",
                violation_error_message="That name is taken.",
            )
        ]

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Names are kept in lower case, whichever door they come in by."""
        name = super().normalize_username(username)
        return name.lower() if isinstance(name, str) else name
