"""The places on `game`'s pages that an app above it may fill, from its `AppConfig.ready`."""

from collections.abc import Callable, Mapping, Sequence
from uuid import UUID

from django.http import HttpRequest
from django.utils.safestring import mark_safe

from game.models import Game


class GameSlots:
    """On a game's page. An ordinary game leaves them empty. Markup must be marked safe."""

    def __init__(self, request: HttpRequest, game: Game) -> None:
        self.request, self.game = request, game

    def head(self) -> str:
        """The styles and scripts that the other slots need."""
        return ""

    def par(self) -> int | None:
        """The cards for a team to aim at."""
        return None

    def banner(self) -> str:
        """Above the table."""
        return ""

    def tools(self) -> str:
        """Before the picture buttons."""
        return ""

    def on_seat(self, seat: int) -> str:
        """Over one player's place in the row."""
        return ""

    def extras(self) -> str:
        """At the end of the table, for drawers and whatever lies over it."""
        return ""

    def options(self) -> str:
        """At the top of the game's menu."""
        return ""

    def reminder(self) -> str:
        """Above a team's cards, when there is nothing else to say."""
        return ""

    def cost_of_help(self) -> str:
        """If there is one, Undo and Hint say it and ask before they act."""
        return ""

    def is_help_free(self) -> bool:
        return False

    def cost_of_going_back(self) -> str:
        """Under the buttons that take a team's loss back."""
        return ""

    def retry(self) -> str:
        """At the top of a team's result."""
        return ""

    def next_steps(self) -> str:
        """In the result, in place of Play again."""
        return ""

    def prizes(self) -> str:
        """Beside the podium, whatever the occasion. Only for those who played to the end."""
        if not (self.game.finished_at and self.game.viewer_seats):
            return ""
        return mark_safe("".join(prizes(self.request, self.game) for prizes in _prizes))

    def story(self) -> str:
        """One tap beyond a team's result."""
        return ""

    @classmethod
    def card_notes(cls, request: HttpRequest, games: Sequence[Game]) -> Mapping[UUID, str]:
        """On waiting games' cards, in place of their progress. All at once, for few queries."""
        return {}


_by_occasion: dict[str, type[GameSlots]] = {}
_home_leads: list[Callable[[HttpRequest], str]] = []
_prizes: list[Callable[[HttpRequest, Game], str]] = []


def fill_game_slots(occasion: str, slots: type[GameSlots]) -> None:
    _by_occasion[occasion] = slots


def add_home_lead(lead: Callable[[HttpRequest], str]) -> None:
    """It goes on the first screen, which has room for one low row."""
    _home_leads.append(lead)


def add_prizes(prizes: Callable[[HttpRequest, Game], str]) -> None:
    _prizes.append(prizes)


def slots_of(request: HttpRequest, game: Game) -> GameSlots:
    return _by_occasion.get(game.occasion, GameSlots)(request, game)


def home_leads(request: HttpRequest) -> list[str]:
    return [lead(request) for lead in _home_leads]


def card_notes(request: HttpRequest, games: Sequence[Game]) -> dict[UUID, str]:
    notes: dict[UUID, str] = {}
    for occasion, slots in _by_occasion.items():
        if own := [game for game in games if game.occasion == occasion]:
            notes |= slots.card_notes(request, own)
    return notes
