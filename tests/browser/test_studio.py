from playwright.sync_api import expect

from tests.browser.drawing import centre, drag, publish, table, tap, touch
from tests.browser.driving import assert_sound_page
from tests.game.studio.helpers import BOARDS, address, stored


def test_a_board_is_drawn_mended_and_published_with_a_mouse(studio):
    page = studio(f"{BOARDS}add/", 1280, 800)
    page.get_by_label("Name").fill("Lane")
    drag(page, 2, 29)
    page.get_by_label("Words on the chosen").fill("Kindness")
    drag(page, 44, 29)
    drag(page, 60, 44)
    expect(page.locator("#report")).to_contain_text("ends on square 44")
    expect(page.locator(".square.faulty")).to_have_count(2)
    expect(page.get_by_label("To, row 3")).to_have_attribute("aria-invalid", "true")

    drag(page, 44, 41)
    assert table(page) == ["ladders 2 29 Kindness", "snakes 44 29", "snakes 60 41"]
    page.keyboard.press("Delete")
    assert len(table(page)) == 2
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Undo").click()
    assert table(page)[2] == "snakes 60 44"
    page.get_by_role("button", name="Redo").click()
    expect(page.locator("#editor:not(.stale) #verdict")).to_contain_text("Playable")
    suggested = int(page.text_content("#suggested-par"))

    publish(page)
    layout = stored("lane").current.layout
    assert (layout.jumps, layout.par) == ({2: 29, 44: 29, 60: 41}, suggested)
    assert layout.labels == ((2, "Kindness"),)


def test_everything_on_the_picture_works_by_touch_on_a_phone(studio):
    page = studio(f"{BOARDS}add/", has_touch=True, is_mobile=True)
    tap(page, 4, 25, 57, 36)
    tap(page, 25, 26)
    assert table(page) == ["ladders 4 26", "snakes 57 36"]

    touch(page, *([centre(page, square)] for square in (82, 79, 62)))
    for tool, squares in (("Miss a turn", (9, 11, 9)), ("Extra turn", (15,)), ("Erase", (36,))):
        page.get_by_role("radio", name=tool).tap()
        expect(page.get_by_role("radio", name=tool)).to_be_checked()
        tap(page, *squares)
    assert table(page) == ["ladders 4 26", "snakes 82 62", "miss_turn 11", "extra_turn 15"]
    expect(page.locator(".piece")).to_have_count(4)


def test_the_table_does_it_all_by_keyboard(studio):
    page = studio(address("meadow"), 1280, 800)
    page.get_by_role("button", name="Delete, row 1").press("Enter")
    expect(page.get_by_role("button", name="Delete, row 1")).to_be_focused()
    page.get_by_role("button", name="Add a row").press("Enter")
    page.keyboard.type("S")
    for text in ("30", "2", "Greed"):
        page.keyboard.press("Tab")
        page.keyboard.type(text)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Kind, row 7")).to_be_focused()
    expect(page.locator(".piece.snakes")).to_have_count(3)
    page.get_by_role("button", name="Use").press("Enter")
    publish(page)
    layout = stored("meadow").current.layout
    assert (len(layout.ladders), layout.jumps[30], layout.labels) == (1, 2, ((30, "Greed"),))
    assert layout.par > 12


def test_the_picture_follows_the_size_and_can_be_painted(studio):
    page = studio(f"{BOARDS}add/", 1280, 800)
    page.get_by_label("Squares").fill("7")
    expect(page.locator(".no-grid")).to_be_visible()
    page.get_by_label("Painted preview").check()
    expect(page.locator("#painting-state")).to_have_text("once the faults are mended")
    page.get_by_label("Squares").fill("14")
    expect(page.locator(".square")).to_have_count(14)
    expect(page.locator("#painting")).to_be_visible()


def test_a_dropped_check_can_be_tried_again(studio):
    page = studio(address("meadow"))
    page.route("**/check/", lambda route: route.abort(), times=1)
    page.get_by_role("textbox", name="Par").fill("30")
    page.get_by_role("button", name="Check again").click()
    expect(page.locator(".chart-marker")).to_have_text("Par 30")


def test_with_no_script_the_table_still_publishes(studio):
    page = studio(address("meadow"), java_script_enabled=False)
    page.get_by_label("From, row 7").fill("2")
    page.get_by_label("To, row 7").fill("14")
    publish(page)
    assert stored("meadow").current.layout.jumps[2] == 14


def test_the_pages_are_accessible_and_fit_a_small_phone(studio):
    page = studio(address("meadow"), 320, 568)
    assert_sound_page(page)
    words = page.get_by_label("Words, row 1")
    words.fill("Hoot like an owl")
    assert words.evaluate("field => field.scrollWidth <= field.clientWidth")
    page.get_by_label("To, row 1").fill("2")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("goes down")
    assert_sound_page(page)
    for path in (BOARDS, address("meadow", "history"), f"{BOARDS}import/", "/boards/meadow/"):
        page.goto(path)
        assert_sound_page(page)
    page.goto(f"{BOARDS}import/")
    page.get_by_label("Or paste it here").fill(f"Class 2A\n4, 14\n# {'long' * 40}")
    page.get_by_role("button", name="Open in the editor").click()
    expect(page.get_by_role("region", name="Passed over")).to_contain_text("Line 1: Class 2A")
    assert_sound_page(page)


def test_the_rest_of_the_admin_is_accessible(studio, admin_user):
    page = studio("/admin/daily/puzzle/", 1280, 800)
    page.get_by_role("button", name="Prepare the coming days").click()
    assert_sound_page(page)
    page.click("#result_list tbody th a")
    assert_sound_page(page)
    for path in ("/admin/", f"/admin/accounts/user/{admin_user.pk}/change/"):
        page.goto(path)
        assert_sound_page(page)


def test_a_pamphlet_is_tapped_in_on_a_phone_and_asked_about_its_chain(studio):
    page = studio(f"{BOARDS}add/", 320, 568, has_touch=True, is_mobile=True)
    page.get_by_label("Name").fill("Pamphlet")
    tap(page, 33, 0, 14, 16)
    page.get_by_label("Kind, row 2").select_option("forward")
    page.get_by_role("radio", name="Sign").check()
    tap(page, 27, 0, 45, 41, 45, 42)
    assert table(page) == ["snakes 33 0", "forward 14 2", "restart 27", "back 45 3"]
    expect(page.locator("#editor:not(.stale) #verdict")).to_contain_text("Playable")
    expect(page.locator("#chains")).to_be_hidden()

    tap(page, 16, 20)
    page.get_by_role("link", name="Choose: stop there").tap()
    expect(page.locator("#chains")).to_contain_text("A jump ends on square 16")
    assert_sound_page(page)
    page.get_by_label("Stop there.").check()
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#chains :checked")).to_have_count(0)
    page.get_by_label("Follow on.").check()
    expect(page.locator("#editor:not(.stale) #verdict")).to_contain_text("Playable")
    publish(page)
    layout = stored("pamphlet").current.layout
    assert (layout.destination(13, 1), layout.signs) == (20, (14, 16, 27, 45))
