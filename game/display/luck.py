"""What the dice did to the people in a finished race."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.display.characters import Seat, cast_of
from game.display.charts import Chart, Series, as_percent, line_chart
from game.display.narration import Move, race_moves
from game.display.odds import percent
from game.engine.board import Board
from game.engine.odds import odds_of
from game.engine.odds.luck import Swing, biggest_swing, first_place_chances
from game.engine.race import State, Step
from game.models import Game
from game.play.race import race_of, steps_of


class Pace(NamedTuple):
    who: Seat
    turns: int
    is_home: bool
    longer_games: float  # the share of all games that take more turns than these


class LuckStory(NamedTuple):
    chart: Chart
    swung_for: Seat
    swing: Swing
    move: Move
    turn: int
    paces: list[Pace]


def luck_story(game: Game) -> LuckStory:
    race, steps, seats = race_of(game), steps_of(game), cast_of(game)
    chances = {seats[seat]: first_place_chances(race, steps, seat) for seat in sorted(race.people)}
    swings = {who: biggest_swing(history) for who, history in chances.items()}
    swung_for = max(swings, key=lambda who: (round(swings[who].size, 9), swings[who].after))
    swing = swings[swung_for]
    turns = _turn_of_each_roll(race.start(), steps)
    times = _spread_over_turns(turns[: len(chances[swung_for]) - 1])
    series = [
        Series(list(zip(times, history, strict=True)), who.name, f"seat-{who.seat}")
        for who, history in chances.items()
    ]
    whose = (
        swung_for.possessive if len(chances) == 1 else "Each player\N{RIGHT SINGLE QUOTATION MARK}s"
    )
    chart = line_chart(
        f"{whose} chance of first place",
        " ".join(_summary(who, history) for who, history in chances.items()),
        series,
        x_title="Turn",
        wording=as_percent,
        top=1,
        dot=(times[swing.roll_number + 1], swing.after),
    )
    move = next(race_moves(game.board, seats, [steps[swing.roll_number]]))
    paces = [_pace(game.board, who, steps[-1].state) for who in chances]
    return LuckStory(chart, swung_for, swing, move, turns[swing.roll_number], paces)


def _turn_of_each_roll(start: State, steps: Sequence[Step]) -> list[int]:
    before = [start, *(step.state for step in steps)]
    return [state.turns[step.seat] + 1 for state, step in zip(before, steps, strict=False)]


def _spread_over_turns(turns: Sequence[int]) -> list[float]:
    """0 for the start; then the rolls of turn n stand evenly after n - 1, the last of them on n."""
    times = [0.0]
    for turn, rolls in Counter(turns).items():
        times += [turn - 1 + (roll + 1) / rolls for roll in range(rolls)]
    return times


def _summary(who: Seat, history: Sequence[float]) -> str:
    undecided = history[:-1]
    opening = f"{'You' if who.is_you else who.name} began on {percent(history[0])}"
    if history[-1]:
        low = percent(min(undecided))
        if low == percent(history[0]):
            return f"{opening} and never fell below it."
        return f"{opening}, and won from as low as {low}."
    high = percent(max(undecided))
    if high == percent(history[0]):
        return f"{opening} and never rose above it."
    return f"{opening} and got as high as {high}."


def _pace(board: Board, who: Seat, final: State) -> Pace:
    turns = final.turns[who.seat]
    return Pace(who, turns, who.seat in final.home, odds_of(board).chance_of_more_than(turns))
