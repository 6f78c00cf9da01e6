from collections.abc import Callable
from datetime import date
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from daily.calendars import calendar_of
from daily.days import Calendar
from game.web.limits import View


def for_an_open_day(view: Callable[[HttpRequest, date, Calendar], HttpResponse]) -> View:
    """Gives the view a date, today's by default, only if it has begun for this visitor."""

    @wraps(view)
    def opened(request: HttpRequest, day: date | None = None) -> HttpResponse:
        calendar = calendar_of(request)
        day = day or calendar.today
        if not calendar.is_open(day):
            return render(
                request, "daily/closed.html", {"day": day, "calendar": calendar}, status=404
            )
        return view(request, day, calendar)

    return opened
