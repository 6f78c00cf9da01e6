"""How a game of Together ended, or stands lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.translation import gettext as _, ngettext

from game.display.coaching import why_lost
from game.display.hand import Hand
from game.display.narration import Move
from game.engine.together import Step
from game.models import Advice, Game
from game.painting.geometry import Cell, cell_at


@dataclass(frozen=True)
class TogetherResult:
    game: Game
    hand: Hand
    steps: Sequence[Step]
    moves: Sequence[Move]
    review: Advice | None  # once the solver has said where a loss went wrong
    par: int | None

    @property
    def heading(self) -> str:
        if self.game.won:
            return _("Everybody’s home!")
        if self.hand.state.lost == "leash":
            return _("The leash snapped")
        return _("Oh no, a bad square") if self.hand.state.lost else _("Left unfinished")

    @property
    def words(self) -> str:
        if self.game.won:
            return self._on_winning(self.hand.state.cards)
        if self.hand.state.lost:
            return why_lost(self.hand.team, self.steps[-1], self.hand.seats)
        return ""

    @property
    def scene(self) -> list[Cell]:
        """The bad square, or the squares that the leash was stretched over."""
        if not self.hand.state.lost:
            return []
        last = self.steps[-1].events[-1]
        return [cell_at(self.game.board, square) for square in range(last.start, last.end + 1)]

    @property
    def can_go_back(self) -> bool:
        return self.review is not None and self.review.last_chance is not None

    @property
    def review_words(self) -> str:
        """As HTML."""
        kept = self.review.last_chance if self.review else None
        if kept is None:
            return _(
                "It wasn’t your fault: this team could never have won this board. "
                "Try a longer leash or other roles."
            )
        if kept:
            words = _("You could still win after move {number} ({good}). It went wrong with {slip}")
        else:
            words = _("You could win from the start. It went wrong with {slip}")
        good, slip = (_as_in_the_log(self.moves[index]) for index in (kept - 1, kept))
        return format_html(words, number=kept, good=good, slip=slip)

    def _on_winning(self, cards: int) -> str:
        if self.par is None:
            words = ngettext(
                "You won together, in {cards} card.", "You won together, in {cards} cards.", cards
            )
        elif cards == self.par:
            words = ngettext(
                "You won together, in {cards} card. That is par: it cannot be done in fewer.",
                "You won together, in {cards} cards. That is par: it cannot be done in fewer.",
                cards,
            )
        else:
            words = ngettext(
                "You won together, in {cards} card, on a par of {par}.",
                "You won together, in {cards} cards, on a par of {par}.",
                cards,
            )
        return words.format(cards=cards, par=self.par)


def _as_in_the_log(move: Move) -> str:
    return format_html("<bdi>{}</bdi>: {}", move.who.name, move.words)
