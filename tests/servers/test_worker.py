from datetime import UTC, datetime

from config.benchmarks.site import kill, wait_until
from daily.days import current_and_coming
from tests.servers.conftest import ask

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
