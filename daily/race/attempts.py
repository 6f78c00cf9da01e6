"""A player's Dailies."""

from datetime import date, datetime

from django.db import transaction
from django.db.models import F, QuerySet

from daily.days import Calendar, Streak, streak_of
from daily.models import Attempt
from daily.race.challenges import challenge_for
from game.models import Game, Player
from game.models.moments import as_text, moment_from
from game.play.race import start_race
from game.players import lock_player

OCCASION = "daily"


def attempts_of(player: Player | None) -> QuerySet[Attempt]:
    return Attempt.objects.filter(player=player) if player else Attempt.objects.none()


def counted_attempts(player: Player | None) -> QuerySet[Attempt]:
    return attempts_of(player).filter(counts=True)


def attempt_on(player: Player | None, day: date) -> Attempt | None:
    return counted_attempts(player).filter(challenge__date=day).select_related("game").first()


def play_day(player: Player, day: date, computers: int, calendar: Calendar) -> Game:
    """The attempt that counts until it is finished; after that, a new practice game."""
    challenge = challenge_for(day)
    with transaction.atomic():
        lock_player(player)
        first = attempt_on(player, day)
        if first and first.game.finished_at is None:
            return first.game
        game = start_race(
            player,
            challenge.revision,
            computers + 1,
            seed=challenge.seed,
            occasion=OCCASION,
            title=title_of(day, calendar, is_practice=first is not None),
        )
        Attempt.objects.create(
            player=player,
            challenge=challenge,
            game=game,
            counts=first is None,
            local_date=calendar.today,
            deadline=calendar.deadline_of(day),
        )
        return game


def title_of(day: date, calendar: Calendar, *, is_practice: bool = False) -> str:
    return f"{'Practice' if is_practice else 'Daily'} #{calendar.number_of(day)}"


def race_days(player: Player | None) -> set[date]:
    """Those that count for the streak. So does an attempt that a merge has made practice."""
    return set(_in_time(player).values_list("local_date", flat=True))


def race_days_and_moments(player: Player | None) -> dict[date, datetime]:
    """When each of them came to count."""
    latest_first = _in_time(player).order_by("-game__finished_at")
    rows = latest_first.values_list(as_text("local_date"), as_text("game__finished_at"))
    return {date.fromisoformat(day): moment_from(end) for day, end in rows}


def _in_time(player: Player | None) -> QuerySet[Attempt]:
    attempts = attempts_of(player)
    return attempts.filter(local_date=F("challenge__date"), game__finished_at__lt=F("deadline"))


def daily_streak(player: Player | None, today: date) -> Streak:
    return streak_of(race_days(player), today)


def scores_between(player: Player | None, first: date, last: date) -> dict[date, int | None]:
    """None for a day that was started and not finished."""
    attempts = counted_attempts(player).filter(challenge__date__range=(first, last))
    return dict(attempts.values_list("challenge__date", "game__score"))


def players_on(day: date) -> int:
    return Attempt.objects.filter(challenge__date=day, counts=True).count()


def merge_attempts(guest: Player, account: Player, calendar: Calendar) -> None:
    """Where both played a day, the attempt with the better claim counts, else the account's."""
    theirs = counted_attempts(account).select_related("game", "challenge")
    standing = {attempt.challenge_id: attempt for attempt in theirs}
    for attempt in counted_attempts(guest).select_related("game", "challenge"):
        if rival := standing.get(attempt.challenge_id):
            loser = rival if _claim(attempt) > _claim(rival) else attempt
            title = title_of(loser.challenge.date, calendar, is_practice=True)
            Attempt.objects.filter(pk=loser.pk).update(counts=False)
            Game.objects.filter(pk=loser.game_id).update(title=title)
    attempts_of(guest).update(player=account)


def may_save_its_day(practice: Attempt, calendar: Calendar) -> bool:
    """A first attempt that a merge made practice can be the only one that was begun in time."""
    day = practice.local_date
    return (
        day == practice.challenge.date
        and day < calendar.today
        and not _in_time(practice.player).filter(local_date=day).exists()
    )


def _claim(attempt: Attempt) -> tuple[bool, bool, bool]:
    """To be finished comes first, then to have been begun on its own day, then to be in time."""
    end, is_on_its_day = attempt.game.finished_at, attempt.local_date == attempt.challenge.date
    return end is not None, is_on_its_day, end is not None and end < attempt.deadline
