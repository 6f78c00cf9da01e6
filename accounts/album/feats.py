"""What earns each sticker. A feat gives the moment of each step towards it, oldest first."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from datetime import date, datetime
from functools import cache
from heapq import merge
from itertools import zip_longest

from accounts.album.longest_jumps import Square, start_of, takes_the_jump
from accounts.album.merging import WAS_FIRST, is_a_bullseye
from accounts.album.past import Past
from accounts.races import RaceRow
from daily.days import ONE_DAY, streaks_by_day
from daily.puzzle import entries
from game.engine.board import Look, Theme
from game.engine.house_rules import HouseRule
from game.models import ROOM_OCCASION
from game.trails import games as trails

_Moments = Iterable[datetime]
Feat = Callable[[Past], _Moments]

WORLDS = (Theme.GARDEN, Theme.JUNGLE, Theme.TEMPLE)
_SNAKES_IN_A_COMEBACK = 5


def races(past: Past) -> _Moments:
    """Two seats in one race are one race."""
    return (race.finished_at for race in past.races if not race.kind.is_a_second_seat)


def wins(past: Past) -> _Moments:
    return (race.finished_at for race in past.wins)


def three_sixes(past: Past) -> _Moments:
    return (race.finished_at for race in past.races if "666" in race.rolls)


def longest_ladder(past: Past) -> _Moments:
    return _taking_the_longest(Look.LADDER, past, (race for race in past.races if race.ladders))


def longest_snake(past: Past) -> _Moments:
    return _taking_the_longest(Look.SNAKE, past, (race for race in past.wins if race.snakes))


def no_snakes(past: Past) -> _Moments:
    has_snakes = {pk for pk, each in past.revisions.items() if each.layout.starts_of(Look.SNAKE)}
    return (
        race.finished_at for race in past.wins if not race.snakes and race.revision_id in has_snakes
    )


def comeback(past: Past) -> _Moments:
    return (race.finished_at for race in past.wins if race.snakes >= _SNAKES_IN_A_COMEBACK)


def half_of_par(past: Past) -> _Moments:
    """Par knows of no house rules."""
    pars = {pk: revision.layout.par for pk, revision in past.revisions.items()}
    return (
        race.finished_at
        for race in past.wins
        if race.turns * 2 <= pars[race.revision_id] and not race.kind.house_rules
    )


def worlds(past: Past) -> _Moments:
    """By how the board was painted: its name and its address can change, and it can be deleted."""
    themes = {pk: revision.layout.theme for pk, revision in past.revisions.items()}
    firsts = {themes[win.revision_id]: win for win in reversed(past.wins)}
    return sorted(firsts[world].finished_at for world in WORLDS if world in firsts)


def room_games(past: Past) -> _Moments:
    return merge(
        (game.finished_at for game in past.team_games if game.occasion == ROOM_OCCASION),
        (race.finished_at for race in past.races if race.kind.is_in_a_room),
    )


def team_wins(past: Past) -> _Moments:
    return (game.finished_at for game in past.team_wins)


def team_of_four(past: Past) -> _Moments:
    return (game.finished_at for game in past.team_wins if len(game.setup["roles"]) == 4)


def roles(wanted: Collection[str]) -> Feat:
    return lambda past: _first_of_each(
        wanted, ((game.setup["roles"][game.number], game.finished_at) for game in past.team_wins)
    )


def trails_won(slugs: Collection[str]) -> Feat:
    def feat(past: Past) -> _Moments:
        won = (game for game in past.team_wins if game.occasion == trails.OCCASION)
        return _first_of_each(slugs, ((game.setup["trail"], game.finished_at) for game in won))

    return feat


def streak(past: Past) -> _Moments:
    """The Daily's or the puzzle's, whichever reached each length first."""
    puzzle_days = {
        standing.day: standing.won_at
        for standing, _ in past.puzzles
        if standing.won_at and standing.counts_for_streak
    }
    both = (_records(streaks_by_day(days), days) for days in (past.race_days, puzzle_days))
    return (min(filter(None, pair)) for pair in zip_longest(*both))


def bullseye(past: Past) -> _Moments:
    merged = [
        game.finished_at
        for game in past.team_wins
        if game.occasion == entries.OCCASION and WAS_FIRST in game.setup
    ]
    own = [each.won_at for each, _ in past.puzzles if each.won_at and is_a_bullseye(each)]
    return sorted(merged + own)


def pars_in_a_row(past: Past) -> _Moments:
    """Each in time for the streak, and so before its best line could be seen. No day is a rest."""
    days = {
        standing.day: best.finished_at
        for standing, best in past.puzzles
        if best and best.finished_at and best.finished_at < standing.deadline
        if standing.made_par and standing.counts_for_streak
    }
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    return _records(runs.items(), days)


def _taking_the_longest(look: Look, past: Past, races: Iterable[RaceRow]) -> _Moments:
    @cache
    def start(revision_id: int, house_rules: frozenset[HouseRule]) -> Square:
        return start_of(past.revisions[revision_id].layout, house_rules, look)

    return (
        race.finished_at
        for race in races
        if takes_the_jump(start(race.revision_id, race.kind.house_rules), race.rolls)
    )


def _first_of_each(
    wanted: Iterable[Hashable], met: Iterable[tuple[Hashable, datetime]]
) -> Iterator[datetime]:
    left = set(wanted)
    for thing, moment in met:
        if thing in left:
            left.remove(thing)
            yield moment


def _records(runs: Iterable[tuple[date, int]], moments: Mapping[date, datetime]) -> _Moments:
    """When a run first reached 1, when 2, and so on."""
    best = 0
    for day, run in runs:
        if run > best:
            best = run
            yield moments[day]
