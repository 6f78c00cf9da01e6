import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException

import pytest
from redis import Redis as RedisClient

from config.benchmarks.site import kill, wait_until
from game.engine.formats.records import replay
from tests.servers.conftest import ask, status_of_a_slow_upload
from tests.shortcuts.sites import warm_site

MOST_TURNS = 2000


def record_of(visitor, game):
    return json.loads(visitor.get(f"{game}record.json").expect(200).text)


def test_every_acknowledged_turn_survives_a_kill_under_load(site):
    acknowledged = {}

    def play(visitor):
        game = None
        with suppress(OSError, HTTPException):
            for _ in range(MOST_TURNS):
                game = game or visitor.start(board="meadow", computers=3)
                turn = visitor.roll(game, acknowledged.get(game, (visitor, 0))[1])
                acknowledged[game] = visitor, turn.version
                game = None if turn.is_last else game

    with ExitStack() as stack:
        visitors = [stack.enter_context(site.visitor()) for _ in range(16)]
        with site.serving() as server, ThreadPoolExecutor(len(visitors)) as pool:
            players = [pool.submit(play, visitor) for visitor in visitors]
            wait_until(lambda: len(acknowledged) >= 60, "the load")
            kill(server)
        assert [player.result() for player in players] == [None] * len(visitors)
        with site.serving():
            records = {game: record_of(who, game) for game, (who, _) in acknowledged.items()}

    stored = ask(
        site, "{g.get_absolute_url(): [g.place, g.turns, g.score] for g in Game.objects.all()}"
    )
    assert any("result" in record for record in records.values())
    for game, record in records.items():
        assert sum(map(len, record["rolls"])) >= acknowledged[game][1]
        assert [replay(record).get(key) for key in ("place", "turns", "score")] == stored[game]


@pytest.mark.parametrize("fault", ["stop", "hang"])
def test_play_the_daily_and_sign_in_limits_go_on_without_redis(site, redis, fault):
    site.variables["REDIS_URL"] = redis.url
    with site.serving(), site.visitor() as visitor:
        visitor.start()
        with RedisClient.from_url(redis.url) as client:
            assert client.keys("*starts*")
        getattr(redis, fault)()
        visitor.finish(visitor.start("/daily/"))
        assert "You scored" in visitor.get("/daily/").text
        visitor.post(visitor.start("/puzzle/") + "move/", {"version": 0, "help": "hint"}).expect(
            302
        )
        wrong = {"login": "nobody", "password": "wrong"}
        assert "Too many" in [visitor.post("/accounts/login/", wrong) for _ in range(6)][-1].text
    assert "Redis failed" in site.log.read_text()


def test_a_postgres_restart_gives_a_clear_error_and_then_recovers(tmp_path, postgres):
    site = warm_site(tmp_path, {"DATABASE_URL": postgres.url})
    with site.serving(), site.visitor() as visitor:
        game = visitor.start()
        version = visitor.roll(game, 0).version
        postgres.stop()
        for reply in (visitor.get("/"), visitor.post(f"{game}roll/", {"version": version})):
            assert "The database is not answering" in reply.expect(503).text
        visitor.get("/healthz").expect(503)
        signed_in = f"sessionid={'s' * 32}"
        assert status_of_a_slow_upload(site, "/admin/game/board/photo/", signed_in) == 503
        postgres.start()
        visitor.get("/healthz").expect(200)
        visitor.finish(game, version)
        assert record_of(visitor, game)["result"]["outcome"] == "finished"


def test_deleted_caches_and_paintings_are_made_again_while_serving(site):
    with site.serving(), site.visitor() as visitor:
        page = visitor.get(visitor.start(board="meadow")).text
        addresses = re.findall(r'"(/(?:static|paintings)/[^"]+)"', page)
        before = [
            visitor.get(address).expect(200).headers["Content-Length"] for address in addresses
        ]
        shutil.rmtree(site.folder / "data" / "cache")
        ask(
            site,
            "[Painting.objects.all().delete(), cache.clear()]",
            "from django.core.cache import cache",
        )
        after = [
            visitor.get(address).expect(200).headers["Content-Length"] for address in addresses
        ]
        visitor.start()
    assert len(addresses) > 10
    assert after == before
