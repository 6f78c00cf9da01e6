from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from game.boards.pictures import picture_of
from game.models import BoardRevision


@require_safe
def painting(
    request: HttpRequest, revision_id: int, key: str, size: str, extension: str
) -> HttpResponse:
    revision = get_object_or_404(BoardRevision, pk=revision_id)
    # Ids can be counted up, but the key cannot be guessed: tomorrow's puzzle stays unseen.
    if revision.pictures.get(size) != request.path:
        raise Http404
    return HttpResponse(
        picture_of(revision.layout, size),
        content_type=f"image/{extension}",
        headers={"Cache-Control": "public, max-age=31536000, immutable"},
    )


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon.png"))
