from datetime import UTC, datetime

import pytest

from config.benchmarks.site import kill, wait_until
from daily.days import current_and_coming
from tests.servers.conftest import ask
from tests.servers.services import Redis
from tests.servers.tls import make_certificate

DAYS = "[list(m.objects.values_list('date', flat=True)) for m in (Challenge, Puzzle)]"


def wait_for(site, words, count=1):
    wait_until(lambda: site.log.read_text().count(words) >= count, words, seconds=240)


def test_a_worker_killed_mid_job_leaves_no_day_missing_or_doubled(site, redis):
    site.variables["REDIS_URL"] = redis.url
    expected = {str(day) for day in current_and_coming(datetime.now(UTC))[1:]}
    with site.running("worker") as worker:
        wait_for(site, "Prepared ")
        kill(worker)
    assert "Painted" not in site.log.read_text()
    seeds = ask(site, "list(Challenge.objects.values_list('seed', flat=True))")

    with site.running("worker"):
        wait_for(site, "Painted")
        wait_for(site, "game.tasks.tidy")
    for dates in ask(site, DAYS):
        assert expected <= set(dates)
        assert len(dates) == len(set(dates))
    assert seeds
    assert set(seeds) <= set(ask(site, "list(Challenge.objects.values_list('seed', flat=True))"))
    assert (
        ask(site, "BoardRevision.objects.filter(board=None).count() - Puzzle.objects.count()") == 0
    )


def test_the_worker_explains_that_it_needs_redis(site):
    refusal = site.run("worker", check=False)
    assert (refusal.returncode, "needs REDIS_URL" in refusal.stderr) == (1, True)


REACHES_REDIS = """
from django.core.cache import cache
from config.celery import app
def works(attempt):
    try:
        attempt()
    except Exception as error:
        assert "certificate" in str(error).lower(), error
        return False
    return True
broker = works(lambda: app.connection_for_write().default_channel.client.ping())
counts = works(lambda: cache._redis.get("anything"))
"""


@pytest.mark.parametrize(
    ("host", "trust", "is_believed"),
    [
        ("localhost", "", False),
        ("localhost", "system", True),
        ("localhost", "url", True),
        ("127.0.0.1", "system", False),  # not the name in the certificate
        ("127.0.0.1", "url", False),
    ],
)
@pytest.mark.slow
def test_rediss_believes_only_a_good_certificate(site, tmp_path, host, trust, is_believed):
    certificate, server = make_certificate(tmp_path, "localhost"), Redis(tmp_path)
    query = f"?ssl_ca_certs={certificate}" if trust == "url" else ""
    site.variables["REDIS_URL"] = f"rediss://{host}:{server.port}/0{query}"
    if trust == "system":
        site.variables["SSL_CERT_FILE"] = str(certificate)
    server.start(with_tls=True)
    try:
        assert ask(site, "[broker, counts]", REACHES_REDIS) == [is_believed] * 2
    finally:
        server.stop()


def test_a_task_is_stopped_before_the_next_is_due(site):
    limits = "[app.conf.task_soft_time_limit, app.conf.task_time_limit, app.conf.beat_schedule]"
    soft, hard, schedule = ask(site, limits, "from config.celery import app")
    assert 0 < soft < hard < min(entry["options"]["expires"] for entry in schedule.values())
