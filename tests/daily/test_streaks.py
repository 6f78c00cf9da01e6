from datetime import date, time, timedelta

import icalendar
import pytest

from daily.streaks import Week
from tests.daily.test_earned import JUNE_1, days_in
from tests.playing import at, text_of


def week_after(pattern):
    """Its last mark is today's."""
    today = JUNE_1 + timedelta(len(pattern) - 1)
    return Week(days_in(pattern), today)


def test_the_row_tells_a_rest_day_from_a_missed_one():
    marks = [bead.mark for bead in week_after("xxxxxx.x.x.").beads]
    assert marks == ["counted", "counted", "rest", "counted", "missed", "counted", "open"]
    assert week_after("xxxxxx.x").beads[-2].words == "Sunday: a rest day"


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (".", "6 days in a row earn a rest day."),
        ("x", "5 more days earn a rest day."),
        ("xxxxx.", "1 more day earns a rest day."),
        ("xxxxxx", "Rest day ready: you can miss tomorrow."),
        ("xxxxxx.", "Rest day ready: you can miss today."),
        ("xxxxxx..", "Yesterday was a rest day. Today keeps the streak."),
        ("xxxxxx.x", "5 more days earn a rest day."),
        ("xxxxxx...", "6 days in a row earn a rest day."),
    ],
)
def test_a_rest_day_is_shown_before_it_is_needed(pattern, words):
    assert week_after(pattern).rest_words == words


def test_a_milestone_is_marked_on_the_day_that_reaches_it_alone():
    assert week_after("xxxxxx.x").milestone == "A whole week!"
    assert week_after("x" * 200).milestone == "200 days!"
    for pattern in (".", "xxxxxxx.", "x" * 8):
        assert not week_after(pattern).milestone


@pytest.mark.parametrize("typed", ["18:30", " 6:30 PM", "18.30"])
def test_the_reminder_repeats_daily_at_the_players_own_time(guest, typed):
    with at("2026-06-01 12:00"):
        response = guest.get("/daily/reminder.ics", {"at": typed})
    assert response["Content-Type"].startswith("text/calendar")
    (event,) = icalendar.Calendar.from_ical(response.content).events
    assert (event.start.date(), event.start.timetz()) == (date(2026, 6, 1), time(18, 30))
    assert (event["rrule"]["freq"], event["url"]) == (["DAILY"], "http://testserver/")
    assert [alarm["action"] for alarm in event.walk("VALARM")] == ["DISPLAY"]


@pytest.mark.parametrize("typed", ["", "25:00", "tea time"])
def test_a_reminder_at_no_time_is_refused_by_cause(guest, typed):
    response = guest.get("/daily/reminder.ics", {"at": typed})
    assert (response.status_code, "Choose a time" in text_of(response)) == (400, True)
