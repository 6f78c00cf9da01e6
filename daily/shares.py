"""A day's result as a few rows of emoji, with words that say the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _, ngettext

from daily.days import Streak
from daily.puzzle.standings import Go, Standing
from game.display.numbers import place_words
from game.engine.events import Kind
from game.models import Game
from game.play.creatures import creatures_of
from game.play.race import steps_of

_CREATURES = {"ladybug": "🐞", "butterfly": "🦋", "snail": "🐌", "owl": "🦉"}
_JUMPS = {Kind.CLIMB: "🪜", Kind.SLIDE: "🐍"}
_MEDALS = "🥇🥈🥉"
_ON_THE_WAY = "👣"
# With these, a row fits a phone's message bubble.
_MOST_JUMPS = 8
_CELLS_TO_PAR = 6
_MOST_CELLS_OVER = 3
_MOST_TRIES = 5


@dataclass(frozen=True)
class _Share:
    title: str
    rows: Sequence[str]
    story: str  # what the rows show
    streak: int  # as it stood on that day; 0 if the day added nothing
    link: str

    def __str__(self) -> str:
        streak = ngettext("🔥 {days}-day streak", "🔥 {days}-day streak", self.streak)
        lines = [f"Moksha {self.title}", *self.rows, self.story]
        return "\n".join(
            [*lines, *[streak.format(days=self.streak)] * bool(self.streak), self.link]
        )


def share_of_race(title: str, game: Game, streak: int, link: str) -> _Share:
    """A row for each token, the player's first."""
    steps = steps_of(game)
    jumps = [event for step in steps for event in step.events if event.kind in _JUMPS]
    home = steps[-1].state.home
    rows = []
    for seat, creature in enumerate(creatures_of(game)):
        own = [_JUMPS[event.kind] for event in jumps if event.seat == seat]
        end = _MEDALS[home.index(seat)] if seat in home else _ON_THE_WAY
        rows.append("".join([_CREATURES[creature], *_shortened(own, _MOST_JUMPS), end]))
    return _Share(title, rows, _race_story(game), streak, link)


def share_of_puzzle(
    title: str, standing: Standing, goes: Sequence[Go], streak: int, link: str
) -> _Share:
    """A row for each try up to the best win. It shows how far a try got, and no card."""
    rows = _shortened([_row_of(go, standing.par) for go in goes], _MOST_TRIES)
    over = standing.over_par or 0
    facts = [
        ngettext("{cards} over par", "{cards} over par", over).format(cards=over)
        if over
        else _("Par"),
        ngettext("{tries} try", "{tries} tries", standing.tries).format(tries=standing.tries),
        _("helped") if standing.is_helped else _("no help"),
    ]
    return _Share(title, rows, " · ".join(facts), streak, link)


def race_share(title: str, game: Game, streak: Streak, link: str) -> str:
    return str(share_of_race(title, game, streak.current, link))


def puzzle_share(title: str, standing: Standing, streak: Streak, link: str) -> str:
    """With no rows: a standing does not hold its tries."""
    return str(share_of_puzzle(title, standing, (), streak.current, link))


def _race_story(game: Game) -> str:
    computers = game.seat_count - 1
    place = ngettext(
        "{place} against {computers} computer", "{place} against {computers} computers", computers
    )
    facts = [
        place.format(place=place_words(game.place), computers=computers),
        _("score {score}").format(score=game.score),
        ngettext("{count} ladder", "{count} ladders", game.ladders).format(count=game.ladders),
        ngettext("{count} snake", "{count} snakes", game.snakes).format(count=game.snakes),
    ]
    return " · ".join(facts)


def _row_of(go: Go, par: int) -> str:
    cards = go.cards or 0
    if go.won:
        return (
            "🟩" * _CELLS_TO_PAR
            + "🟨" * min(cards - par, _MOST_CELLS_OVER)
            + ("⭐" if cards == par else "🏁")
        )
    reached = min(_CELLS_TO_PAR - 1, -(-cards * _CELLS_TO_PAR // par))
    return "🟦" * reached + "⬜" * (_CELLS_TO_PAR - reached) + "❌"


def _shortened(parts: list[str], most: int) -> list[str]:
    """The end is the story, so it is the beginning that goes."""
    return parts if len(parts) <= most else ["…", *parts[1 - most :]]
