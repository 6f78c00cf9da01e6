"""A board whose painting is not ready."""

import pytest

from tests.browser.driving import start_race, take_turn
from tests.photographs import noise, saved

PICTURE = "document.querySelector('.board img')"


@pytest.fixture(autouse=True)
def _painter_is_behind(monkeypatch):
    monkeypatch.setattr("game.views.images.order_painting", lambda layout: None)


@pytest.mark.parametrize(("screen", "size"), [((375, 667), "phone"), ((1280, 1250), "large")])
def test_play_begins_on_a_plain_board_and_the_painting_follows(new_page, screen, size):
    page, held = new_page(*screen), []
    page.route("**/*-thumb.webp?painted", lambda route: route.abort())
    page.route(f"**/*-{size}.webp?painted", lambda route: held.append(route))
    start_race(page, board="meadow")
    page.wait_for_load_state("load")
    assert 0 < page.evaluate(f"{PICTURE}.naturalWidth") < 200
    plain = page.locator(".board img").bounding_box()
    take_turn(page)

    [asked] = held
    asked.continue_()
    page.unroute(f"**/*-{size}.webp?painted")
    page.wait_for_function(f"() => {PICTURE}.naturalWidth > 900")
    assert page.evaluate(f"{PICTURE}.currentSrc").endswith(f"-{size}.webp?painted")
    assert page.locator(".board img").bounding_box() == pytest.approx(plain, abs=1)


def test_with_no_script_the_plain_board_shows(new_page):
    page = new_page(java_script_enabled=False)
    with page.expect_response("**/*-phone.webp") as picture:
        page.goto("/puzzle/")
    assert picture.value.headers["content-type"] == "image/svg+xml"


def test_a_painting_as_small_as_a_stand_in_is_not_asked_for_without_end(page):
    """As a proxy that saves data might shrink it."""
    asked = []

    def shrunk(route):
        asked.append(route.request.resource_type)
        route.fulfill(body=saved(noise(8, 8)))

    page.route("**/*-phone.webp?painted", shrunk)
    page.goto("/puzzle/")
    page.wait_for_function(
        "() => [...document.images].some(each => each.naturalWidth == 8 && each.complete)"
    )
    page.wait_for_timeout(300)  # time for many more
    assert asked.count("fetch") == 1
