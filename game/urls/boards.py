from django.urls import path

from game.views import boards

urlpatterns = [
    path("boards/", boards.index, name="boards"),
    path("boards/<slug:slug>/", boards.show, name="board"),
    path("boards/<slug:slug>.json", boards.file, name="board_file"),
    path("boards/<slug:slug>.pdf", boards.printout, name="board_printout"),
]
