"""Together in a room: what a player can do besides moving."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from game.display.plan.addresses import plan_in
from game.models import Game
from game.rooms import hands, suggestions
from game.rooms.errors import RoomError
from game.rooms.plans import share_plan
from game.rooms.sights import entries_in
from game.rooms.visits import Visit
from game.views import plan as planning
from game.views.lookup import seen_version
from game.views.rooms.lookup import for_members, posted_number, refusal, room_action
from game.web.requests import wants_fragment


@room_action
def suggest(request: HttpRequest, visit: Visit) -> None:
    card = posted_number(request, "suggest")
    suggestions.suggest(visit, card, seen_version=seen_version(request))


@room_action
def hand(request: HttpRequest, visit: Visit) -> None:
    if "lower" in request.POST:
        hands.lower_hand(visit, posted_number(request, "lower"))
    else:
        seen = entries_in(request.POST.get("stamp", ""))
        hands.raise_hand(visit, posted_number(request, "raise"), seen=seen)


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def plan(request: HttpRequest, visit: Visit) -> HttpResponse:
    """A GET shows the team's plan, or tries out the one in its address. A POST shares one."""
    game = visit.game
    if game is None or game.mode != Game.Mode.TOGETHER:
        return redirect(visit.room)
    if request.method == "POST":
        laid = plan_in(request.POST, now=len(game.entries))
        if laid is None:
            raise BadRequest("That is not a plan.")
        try:
            share_plan(visit, laid)
        except RoomError as error:
            return refusal(request, visit, str(error))
        if not wants_fragment(request):
            return redirect(visit.room)
    if visit.is_game_over or not visit.my_chairs:
        return redirect(visit.room)
    return planning.planner_page(request, game)
