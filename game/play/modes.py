"""From a stored game to the way that its mode is played."""

from typing import Any

from game.engine.formats.records import Json
from game.models import Game
from game.play.interface import Play
from game.play.race import RacePlay
from game.play.together import TogetherPlay

_PLAYS: dict[str, type[Play[Any]]] = {Game.Mode.RACE: RacePlay, Game.Mode.TOGETHER: TogetherPlay}


def play_of(game: Game) -> Play[Any]:
    return _PLAYS[game.mode](game)


def record_of(game: Game) -> Json:
    return play_of(game).record()
