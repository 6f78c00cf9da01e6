from django.urls import path
from django.views.generic import TemplateView

from game.views import games, pictures, race, starting, together

urlpatterns = [
    path("", starting.home, name="home"),
    path("people/", starting.people, name="people"),
    path("together/", starting.together, name="together"),
    path("together/verdict/", starting.verdict, name="verdict"),
    path("rules/", TemplateView.as_view(template_name="game/rules.html"), name="rules"),
    path("games/<uuid:game_id>/", games.show, name="game"),
    path("games/<uuid:game_id>/record.json", games.record, name="record"),
    path("games/<uuid:game_id>/replay/", games.replay, name="replay"),
    path("games/<uuid:game_id>/again/", games.again, name="again"),
    path("games/<uuid:game_id>/roll/", race.roll, name="roll"),
    path("games/<uuid:game_id>/move/", together.move, name="move"),
    path("games/<uuid:game_id>/leave/", together.leave, name="leave"),
    path(
        "paintings/<int:revision_id>/<slug:key>-<slug:size>.<slug:extension>",
        pictures.painting,
        name="painting",
    ),
    path("favicon.ico", pictures.favicon),
]
