"""A player's figures: a fixed handful of queries over their finished games."""

import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.races import RaceRow, counted, races_of, revisions_by_id, revisions_in
from accounts.teams import TeamGames, team_games_of
from game.boards.wording import board_name
from game.engine.board import FACES
from game.models import ROOM_OCCASION, BoardRevision, Player
from game.trails.games import OCCASION as TRAIL

_FEWEST_FOR_AN_AVERAGE = 5
_TEAM_OCCASIONS = ("", ROOM_OCCASION, TRAIL)


@dataclass
class BoardRaces:
    name: str
    games: int = 0
    wins: int = 0
    scores: list[int] = field(default_factory=list)

    @property
    def best(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def average(self) -> float | None:
        return fmean(self.scores) if self.scores else None

    @property
    def has_an_average(self) -> bool:
        """One that says more than the scores themselves."""
        return len(self.scores) >= _FEWEST_FOR_AN_AVERAGE


@dataclass
class RaceStats:
    boards: list[BoardRaces] = field(default_factory=list)
    over_par: Counter[int] = field(default_factory=Counter)  # of those home by plain rules
    ladders: int = 0
    snakes: int = 0
    faces: list[int] = field(default_factory=list)

    @property
    def overall(self) -> BoardRaces:
        return BoardRaces(
            _("All boards"),
            sum(board.games for board in self.boards),
            sum(board.wins for board in self.boards),
            [score for board in self.boards for score in board.scores],
        )


class BoardTeams(NamedTuple):
    name: str
    games: int = 0
    wins: int = 0
    unaided: int = 0
    fewest: int | None = None


def _group_of(revision: BoardRevision) -> tuple[int, str]:
    """Revisions of one board count together, under the name it has today."""
    board = revision.board
    latest = board.current if board else revision
    return board.pk if board else 0, board_name(latest.layout)


def race_stats(player: Player) -> RaceStats:
    races = counted(races_of(player))
    return race_stats_from(races, revisions_in(races))


def race_stats_from(races: list[RaceRow], revisions: dict[int, BoardRevision]) -> RaceStats:
    by_revision = defaultdict(list)
    for race in races:
        by_revision[race.revision_id].append(race)

    stats = RaceStats()
    boards: dict[tuple[int, str], BoardRaces] = {}
    for revision_id, on_it in by_revision.items():
        group, par = _group_of(revisions[revision_id]), revisions[revision_id].layout.par
        board = boards.setdefault(group, BoardRaces(group[1]))
        board.games += len(on_it)
        board.wins += [race.place for race in on_it].count(1)
        board.scores += [race.score for race in on_it if race.score is not None]
        # Only the last token of all is left out when a race ends.
        stats.over_par.update(
            race.turns - par
            for race in on_it
            if race.place < race.seats and not race.kind.house_rules
        )
    stats.ladders = sum(map(attrgetter("ladders"), races))
    stats.snakes = sum(map(attrgetter("snakes"), races))
    stats.boards = [boards[group] for group in sorted(boards)]
    digits = "".join(map(attrgetter("rolls"), races))
    stats.faces = [digits.count(str(face)) for face in FACES]
    return stats


def team_stats(player: Player) -> list[BoardTeams]:
    return team_stats_from(team_games_of(player))


def team_stats_from(groups: list[TeamGames]) -> list[BoardTeams]:
    """The trails share the last row. Puzzles have figures of their own."""
    own = [each for each in groups if each.is_counted and each.occasion in _TEAM_OCCASIONS]
    revisions = revisions_by_id({each.revision_id for each in own if each.revision_id})
    boards: dict[tuple[int, str], BoardTeams] = {}
    for each in own:
        if each.revision_id and each.occasion != TRAIL:
            group, fewest = _group_of(revisions[each.revision_id]), each.fewest_cards
        else:
            group, fewest = (sys.maxsize, _("The trails")), None
        so_far = boards.get(group, BoardTeams(group[1]))
        so_far = so_far._replace(games=so_far.games + each.games)
        if each.won:
            so_far = so_far._replace(
                wins=so_far.wins + each.games,
                unaided=so_far.unaided + each.unaided,
                fewest=min(filter(None, (so_far.fewest, fewest)), default=None),
            )
        boards[group] = so_far
    return [boards[group] for group in sorted(boards)]
