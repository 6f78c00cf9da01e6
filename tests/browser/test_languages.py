"""Every language on the narrowest phone, and one that runs from right to left."""

import re
from pathlib import Path

import pytest
from django.conf import settings

from tests.browser.driving import crawl
from tests.catalogues.speaking import speaking
from tests.playing import finish, game_at, start

# A page does without a typeface that comes late, as it may on a busy machine.
IN_OUR_TYPEFACES = """async () => {
    for (const [family, file] of [['Fredoka One', 'fredoka-one'], ['Nunito', 'nunito']]) {
        const {weight} = [...document.fonts].find(face => face.family.includes(family));
        const face = new FontFace(family, `url(/static/fonts/${file}.woff2)`, {weight});
        document.fonts.add(await face.load());
    }
}"""
# What sticks out of the screen or its card, and words that stick out of their button.
OVERFLOWS = """() => {
    const root = document.documentElement;
    const spilt = [...document.querySelectorAll('button, .button, h1, h2, summary')]
        .filter(each => each.checkVisibility() && each.clientWidth > 1)
        .filter(each => getComputedStyle(each).textOverflow != 'ellipsis')
        .filter(each => {
            const box = each.getBoundingClientRect(), range = document.createRange();
            if (box.right > each.closest('.card')?.getBoundingClientRect().right + 1) return true;
            const texts = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
                const holder = texts.currentNode.parentElement;
                const isLaidOver = getComputedStyle(holder).position == 'absolute';
                if (isLaidOver || holder.closest('svg, .visually-hidden')) continue;
                if (!holder.checkVisibility({visibilityProperty: true})) continue;
                range.selectNode(texts.currentNode);
                if (range.getBoundingClientRect().width > box.width + 1) return true;
            }
        })
        .map(each => each.innerText);
    return root.scrollWidth > root.clientWidth ? ['the page', ...spilt] : spilt;
}"""
# Words that a line breaks in two, and the site's own words that end in an ellipsis.
BROKEN_WORDS = """() => {
    const found = [], range = document.createRange();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (holder.closest('svg, code, pre, textarea, .visually-hidden')) continue;
        if (!holder.checkVisibility({visibilityProperty: true})) continue;
        if (holder.getBoundingClientRect().width <= 1 || text.data.includes('://')) continue;
        const isShortened = getComputedStyle(holder).textOverflow == 'ellipsis';
        if (isShortened && holder.scrollWidth > holder.clientWidth) found.push(text.data.trim());
        for (const word of text.data.matchAll(/[\\p{L}\\p{M}]{2,}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(box => Math.round(box.top)));
            if (lines.size > 1) found.push(word[0]);
        }
    }
    return found;
}"""
PLACES_ON_THE_BOARD = """() => {
    const board = document.querySelector('.board').getBoundingClientRect();
    return [...document.querySelectorAll('.board :is(text, .token)')]
        .map(each => each.getBoundingClientRect())
        .filter(box => box.width)
        .map(box => Math.round(box.left - board.left));
}"""
_SIDED = re.compile(r"^\s*((margin-|padding-|border-)?(left|right)\b|[\w-]+: (left|right);)", re.M)


@pytest.fixture
def games(admin_client, plain_paintings):
    starts = ["/", "/together/", "/daily/", "/puzzle/"]
    paths = [start(admin_client, path).get_absolute_url() for path in starts]
    finish(admin_client, game_at(paths[2]))
    return paths


def misfits(page):
    page.evaluate(IN_OUR_TYPEFACES)
    return page.evaluate(OVERFLOWS) + page.evaluate(BROKEN_WORDS)


def overflows(page, first_paths):
    paths = crawl(page, first_paths, apart_from="/admin/")
    found = {path: misfits(page) for path in paths}
    assert {"/together/", "/rules/", "/accounts/delete/", "/language/"} <= found.keys()
    return {path: what for path, what in found.items() if what}


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.slow
def test_no_language_overflows_at_320_px(studio, games, language):
    page = studio("/", 320, 568, locale=language)
    assert page.get_attribute("html", "lang") == language
    assert overflows(page, ["/", *games]) == {}


def test_a_word_that_is_too_long_would_be_found(studio, games):
    with speaking("sv", {"Menu": "Meny" * 20}):
        assert studio("/", 320, 568, locale="sv").evaluate(OVERFLOWS)


@pytest.mark.parametrize("path", ["/", "/together/"])
def test_so_would_one_that_is_cut_short_or_broken(studio, path):
    page = studio(path, 320, 568)
    page.evaluate("document.querySelector('.board-choice strong').textContent = 'Trädgårdslandet'")
    assert misfits(page) == ["Trädgårdslandet"]


@pytest.mark.slow
def test_right_to_left_needs_no_new_layout_and_mirrors_no_board(studio, games, admin_client):
    temple = start(admin_client, board="temple").get_absolute_url()
    usual = studio(temple, 320, 568).evaluate(PLACES_ON_THE_BOARD)
    with speaking("ar", {"Menu": "القائمة", "Thu": "خ"}):
        page = studio(temple, 320, 568, locale="ar")
        assert page.get_attribute("html", "dir") == "rtl"
        assert len(usual) > 70
        assert page.evaluate(PLACES_ON_THE_BOARD) == pytest.approx(usual, abs=1)
        assert overflows(page, ["/", *games]) == {}


def test_the_styles_name_no_side():
    assert _SIDED.search("a {\n  margin-left: 0;\n}")
    sheets = sorted((Path(__file__).parents[2] / "static/css").glob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if _SIDED.search(sheet.read_text("utf-8"))] == []
