from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        post_migrate.connect(_load_builtin_boards, sender=self)


def _load_builtin_boards(**_: Any) -> None:
    from game.boards import load_builtin_boards  # models cannot be imported before `ready`

    load_builtin_boards()
