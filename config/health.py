from django.db import Error
from django.http import HttpRequest, HttpResponse

from game.models import Board


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Board.objects.exists()
    except Error:
        return HttpResponse("database unavailable\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
