"""Plays on a throwaway site in Chromium, and writes the README's pictures to docs/pictures."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from config.benchmarks.site import Site
from tests import chromium

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PHONE = (390, 700)
GAP = 48
A_QUICK_WIN = "5"


class Studio:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site

    def page(self, width, height, scale, **options):
        return self.browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            base_url=f"http://127.0.0.1:{self.site.port}",
            reduced_motion="reduce",
            **options,
        )

    def race(self, page, board, turns, seed="picture"):
        page.goto(f"/?board={board}")
        page.check("[name=computers][value='3']")
        press_play(page)
        # A fixed seed, so that the same code gives the same picture.
        self.site.run("shell", "-c", f"Game.objects.filter(version=0).update(seed={seed!r})")
        for _ in range(turns):
            page.get_by_role("button", name="Roll").press("Enter")
            page.wait_for_selector(".roller.busy")
            page.click("h1")
            page.wait_for_selector(".roller:not(.busy):visible, .result")
            if page.locator(".result").count():
                break
        return picture_of(page)

    def together(self, page):
        page.goto("/together/")
        press_play(page)
        for card in "356":
            page.click(f".playing-card[data-card='{card}']")
            page.wait_for_selector(f".playing-card[data-card='{card}']:disabled")
        page.hover(".playing-card[data-card='4']")
        return picture_of(page)


def press_play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/games/**")


def picture_of(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("document.activeElement.blur()")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGBA")


def side_by_side(pictures):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    corners = Image.new("L", (width * 2, height * 2))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), GAP * 2, fill=255)
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number * (width + GAP), 0), corners.resize(picture.size))
    return sheet


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)), chromium.launch(playwright)
        if browser is None:
            raise SystemExit(chromium.ADVICE)
        with site.settled():
            studio = Studio(browser, site)
            home = studio.page(1180, 720, 1.5)
            home.goto("/")
            picture_of(home).save(FOLDER / "home.webp")
            studio.race(studio.page(1180, 720, 1.5), "jungle", 9).save(FOLDER / "race.webp")
            seats = studio.page(*PHONE, 2)
            seats.goto("/people/")
            trails = studio.page(*PHONE, 2)
            trails.goto("/trails/")
            phones = [
                picture_of(seats),
                studio.race(studio.page(*PHONE, 2, color_scheme="dark"), "temple", 12),
                studio.together(studio.page(*PHONE, 2)),
                picture_of(trails),
                studio.race(studio.page(*PHONE, 2), "garden", 100, seed=A_QUICK_WIN),
            ]
            side_by_side(phones).save(FOLDER / "phones.webp")
    print(f"Wrote the pictures in {FOLDER}")


if __name__ == "__main__":
    main()
