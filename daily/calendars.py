"""The site's first day, and each visitor's own calendar."""

from datetime import date, timedelta, tzinfo
from functools import cache
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from daily.days import Calendar
from daily.models import FirstDay

ZONE_COOKIE = "moksha_zone"  # static/js/time-zone.js sets it
_HEAD_START = timedelta(days=30)  # so that a new archive is not empty

_known_zones = cache(available_timezones)


def stored_first_day() -> date:
    default = settings.MOKSHA_FIRST_DAY or timezone.localdate() - _HEAD_START
    return FirstDay.objects.get_or_create(pk=1, defaults={"date": default})[0].date


def site_calendar() -> Calendar:
    first_day = settings.MOKSHA_FIRST_DAY or stored_first_day()
    return Calendar(first_day, timezone.now(), timezone.get_default_timezone())


def calendar_of(request: HttpRequest) -> Calendar:
    """One for each request, so that midnight cannot fall between two parts of a page."""
    if "_calendar" not in request.__dict__:
        request.__dict__["_calendar"] = site_calendar()._replace(zone=_zone_of(request))
    calendar: Calendar = request.__dict__["_calendar"]
    return calendar


def _zone_of(request: HttpRequest) -> tzinfo:
    name = unquote(request.COOKIES.get(ZONE_COOKIE, ""))
    return ZoneInfo(name) if name and name in _known_zones() else timezone.get_default_timezone()
