from django.db import models

from game.models.games import Game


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
