"""How a player stands on a date's puzzle, worked out from their tries."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet

from daily.models import Entry
from game.models.moments import as_text, moment_from

_FEWEST_THEN_FIRST = attrgetter("cards", "finished_at")


class Standing(NamedTuple):
    """One player's date. Tries and help count up to the best win, and nothing after giving up."""

    day: date
    par: int
    local_date: date
    deadline: datetime
    gave_up_at: datetime | None
    saw_line_at: datetime | None
    tries: int
    cards: int | None  # in the best win
    cards_before_line: int | None  # in the best win before seeing a best line
    won_at: datetime | None  # the first win
    helped_at: datetime | None

    @property
    def over_par(self) -> int | None:
        return None if self.cards is None else self.cards - self.par

    @property
    def made_par(self) -> bool:
        return self.cards == self.par

    @property
    def is_tried(self) -> bool:
        """More than a look at the line of a day that is over."""
        return self.tries > 0 or self.gave_up_at is not None

    @property
    def has_a_result(self) -> bool:
        return bool(self.cards or self.gave_up_at)

    @property
    def is_helped(self) -> bool:
        """Studying the line afterwards is no help; bettering your result with it is."""
        return self.helped_at is not None or self.cards != self.cards_before_line

    @property
    def knows_line(self) -> bool:
        return self.is_settled or self.saw_line_at is not None

    @property
    def is_settled(self) -> bool:
        """Nothing is left to spoil."""
        return self.made_par or self.gave_up_at is not None

    @property
    def counts_for_streak(self) -> bool:
        in_time = self.won_at is not None and self.won_at < self.deadline
        return in_time and self.local_date == self.day


class Go(NamedTuple):
    """One try's game."""

    started_at: datetime
    finished_at: datetime | None
    helped_at: datetime | None
    won: bool | None
    cards: int | None


class _Day(NamedTuple):
    day: date
    par: int
    local_date: date
    deadline: datetime
    gave_up_at: datetime | None
    saw_line_at: datetime | None


def standings(entries: QuerySet[Entry]) -> list[Standing]:
    """In one query."""
    return [standing for standing, _best_win in standings_with_best_wins(entries)]


def standings_with_best_wins(entries: QuerySet[Entry]) -> list[tuple[Standing, Go | None]]:
    return [_standing_and_best_win(day, goes) for day, goes in _goes_by_day(entries)]


def goes_that_count(entry: QuerySet[Entry]) -> list[Go]:
    """The `tries` of one entry's standing, in order, with any best win last."""
    return [
        go
        for day, goes in _goes_by_day(entry)
        for go in _counted(day, goes, _best(_wins(goes, until=day.gave_up_at)))
    ]


def _goes_by_day(entries: QuerySet[Entry]) -> Iterable[tuple[_Day, list[Go]]]:
    rows = entries.order_by("tries__game__started_at", "tries").values_list(
        "pk",
        "puzzle__par",
        *map(as_text, ("puzzle__date", "local_date", "deadline", "gave_up_at", "saw_line_at")),
        *(as_text(f"tries__game__{name}") for name in ("started_at", "finished_at", "helped_at")),
        "tries__game__won",
        "tries__game__cards",
    )
    days: dict[int, tuple[_Day, list[Go]]] = {}
    for pk, *day, started, finished, helped, won, cards in rows:
        if pk not in days:
            days[pk] = _day_from(*day), []
        if started:
            go = Go(moment_from(started), _if_any(finished), _if_any(helped), won, cards)
            days[pk][1].append(go)
    return days.values()


def _day_from(
    par: int, day: str, local_date: str, deadline: str, gave_up: str | None, saw_line: str | None
) -> _Day:
    return _Day(
        date.fromisoformat(day),
        par,
        date.fromisoformat(local_date),
        moment_from(deadline),
        _if_any(gave_up),
        _if_any(saw_line),
    )


def _if_any(moment: str | None) -> datetime | None:
    return moment_from(moment) if moment else None


def _standing_and_best_win(day: _Day, goes: Sequence[Go]) -> tuple[Standing, Go | None]:
    wins = _wins(goes, until=day.gave_up_at)
    best = _best(wins)
    own_best = _best(_wins(wins, until=day.saw_line_at)) if day.saw_line_at else best
    counted, end = _counted(day, goes, best), best.finished_at if best else day.gave_up_at
    helps = [go.helped_at for go in counted if go.helped_at and _by(go.helped_at, end)]
    standing = Standing(
        *day,
        tries=len(counted),
        cards=best.cards if best else None,
        cards_before_line=own_best.cards if own_best else None,
        won_at=min([win.finished_at for win in wins if win.finished_at], default=None),
        helped_at=min(helps, default=None),
    )
    return standing, best


def _counted(day: _Day, goes: Sequence[Go], best: Go | None) -> list[Go]:
    if best is None:
        return [go for go in goes if _by(go.started_at, day.gave_up_at)]
    place = goes.index(best)
    # Before they were merged, a guest and an account may have played at the same time.
    meanwhile = [go for go in goes[place + 1 :] if not _by(best.finished_at, go.started_at)]
    return [*goes[:place], *meanwhile, best]


def _wins(goes: Iterable[Go], until: datetime | None) -> list[Go]:
    return [go for go in goes if go.won and _by(go.finished_at, until)]


def _best(wins: Iterable[Go]) -> Go | None:
    return min(wins, key=_FEWEST_THEN_FIRST, default=None)


def _by(moment: datetime | None, limit: datetime | None) -> bool:
    return limit is None or (moment is not None and moment <= limit)
