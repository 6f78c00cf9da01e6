"""The least that a request which changes a row can cost, on this server and database."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from config.urls import urlpatterns as site_patterns
from game.models import Painting


def baseline(request: HttpRequest, row: int) -> HttpResponse:
    """Any small table would do. The row must really change, or SQLite writes nothing."""
    counter = Painting.objects.get(key=f"baseline-{row}", size="")
    count = int(bytes(counter.image)) + 1
    Painting.objects.filter(pk=counter.pk).update(image=b"%d" % count)
    return HttpResponse(f"<p>Row {row} is at {count}.</p>")


urlpatterns = [path("baseline/<int:row>/", baseline), *site_patterns]
