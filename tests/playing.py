"""Playing through Django's test client, as a visitor would."""

import html
import itertools
import re

from game.engine.race import Race
from game.models import Game

HTMX = {"HX-Request": "true"}


def game_at(url):
    return Game.objects.get(pk=re.search(r"/games/([\w-]+)/", url)[1])


def start(client, path="/", seed=None, **form):
    response = client.post(path, form)
    assert response.status_code == 302, text_of(response)
    game = game_at(response.url)
    if seed is not None:
        game.seed = seed
        game.save()
    return game


def roll(client, game, version=None, headers=HTMX):
    data = {"version": game.version if version is None else version}
    response = client.post(f"/games/{game.pk}/roll/", data, headers=headers)
    game.refresh_from_db()
    return response


def finish(client, game):
    while game.finished_at is None:
        assert roll(client, game).status_code == 200
    return game


def text_of(response):
    """What a reader sees, on one line."""
    markup = re.sub(r"</?bdi[^>]*>", "", response.content.decode())
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def find_seed(board, seats, suits):
    """The first seed for which `suits(steps of the whole race)` holds."""
    race = Race(board, seats)
    seeds = map(str, itertools.count())
    return next(seed for seed in seeds if suits(list(race.play_seed(seed, race.start()))))
