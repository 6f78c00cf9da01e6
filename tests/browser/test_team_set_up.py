"""The verdict never describes a team other than the one that the form shows."""

import pytest
from playwright.sync_api import expect

from game.play.together import team_of
from tests.browser.driving import assert_sound_page, press_play

VERDICT = "**/together/verdict/"


def verdict(page):
    return page.locator(".verdict .verdict-words")


def check_button(page):
    return page.get_by_role("button", name="Can this team win?")


def choose_a_hopeless_team(page):
    page.check("[name=board][value=temple]")
    for creature in (3, 4):
        page.check(f"#sitter{creature}-person")
    page.check("[name=leash][value='3']")


def expect_verdict(page, words):
    expect(verdict(page)).to_contain_text(words)
    expect(verdict(page)).to_be_visible()
    expect(check_button(page)).to_be_hidden()


def test_a_change_that_fires_no_event_is_judged_too_with_no_error(page):
    page.goto("/together/")
    # Playwright does not hear of an error that no script threw, such as a loop of resizing.
    page.evaluate("errors = []; addEventListener('error', ({ message }) => errors.push(message))")
    page.evaluate("document.querySelector('[name=board][value=temple]').checked = true")
    expect_verdict(page, "can win on Temple")
    assert page.evaluate("errors") == []


@pytest.mark.parametrize("has_script", [True, False])
def test_back_restores_the_form_but_not_another_teams_verdict(new_page, has_script):
    page = new_page(java_script_enabled=has_script)
    page.goto("/together/")
    expect_verdict(page, "can win on Meadow")
    choose_a_hopeless_team(page)
    page.goto("/privacy/")
    page.go_back()
    expect(page.locator("[name=board][value=temple]")).to_be_checked()
    if not has_script:
        expect(verdict(page)).to_be_hidden()
        check_button(page).click()
    expect_verdict(page, "cannot win on Temple")


def test_with_no_script_any_change_hides_the_verdict_until_it_is_asked_for(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/together/")
    for change, words in [
        (lambda: page.get_by_label("Name of the owl").fill("Mira"), "Gentle"),
        (lambda: page.check("[name=helper][value=next]"), "Hard"),
        (lambda: page.get_by_label("Chosen").check(), "Roles or a stronger helper"),
        (lambda: page.select_option("[name=role1]", "anchor"), "Using your roles"),
        (lambda: page.check("#sitter4-nobody"), "Hard"),
        (lambda: page.get_by_label("Name of the owl").fill("Mir"), "Hard"),
    ]:
        change()
        expect(verdict(page)).to_be_hidden()
        check_button(page).click()
        expect_verdict(page, words)


@pytest.mark.parametrize("fail", [lambda sent: sent.abort(), lambda sent: sent.fulfill(status=503)])
def test_a_failed_request_leaves_no_verdict_and_a_way_to_ask_again(page, fail):
    page.goto("/together/")
    page.route(VERDICT, fail)
    page.check("[name=board][value=temple]")
    expect(check_button(page)).to_be_visible()
    expect(verdict(page)).to_be_hidden()
    page.unroute(VERDICT)
    check_button(page).click()
    expect_verdict(page, "can win on Temple")


def test_an_overtaken_answer_is_never_shown(page):
    page.goto("/together/")
    held = []
    page.route(VERDICT, lambda sent: held.append(sent), times=1)
    with page.expect_request(VERDICT):
        page.check("[name=board][value=temple]")
    expect(verdict(page)).to_be_hidden()
    page.check("[name=board][value=jungle]")
    expect_verdict(page, "can win on Jungle")
    held[0].fulfill(body="<p class='verdict-words'>This team can win on Temple.</p>")
    page.evaluate("fetch('/healthz').then(() => null)")
    expect_verdict(page, "can win on Jungle")


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (1280, 800)])
def test_the_bar_lies_over_half_of_nothing_and_every_choice_is_sound(new_page, size):
    page = new_page(*size)
    page.goto("/together/")
    page.evaluate("document.fonts.ready")
    page.reload()
    bar, boards = (page.locator(each).bounding_box() for each in (".seating-go", ".board-picker"))
    assert (
        boards["y"] + boards["height"]
        <= bar["y"]
        <= page.locator("#team-options").bounding_box()["y"]
    )
    page.get_by_label("Dealt").check()
    page.get_by_role("radio", name="Whole round").press("ArrowRight")
    page.get_by_role("radio", name="5", exact=True).press("ArrowRight")
    expect(page.locator(".dealt li")).to_have_count(2)
    expect_verdict(page, "Gentle")
    assert_sound_page(page)
    setup = press_play(page).setup
    assert (setup["helper"], setup["leash"]) == ("guide", 6)


def test_the_team_that_was_chosen_is_the_one_that_plays(page):
    page.goto("/together/?board=temple")
    page.check("#sitter3-person")
    page.get_by_label("Chosen").check()
    for seat, role in enumerate(("insurer", "pusher", "banker"), 1):
        page.select_option(f"[name=role{seat}]", role)
    team = team_of(press_play(page))
    assert (team.board.name, team.roles) == ("Temple", ("insurer", "pusher", "banker"))
