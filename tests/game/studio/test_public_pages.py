import re
import zlib
from dataclasses import replace

import pytest

from game import boards
from game.engine.formats.board_files import read_board
from game.engine.formats.board_json import board_from_dict
from game.engine.odds import odds_of
from game.painting import painter
from game.printing.lettering import lettering_for
from game.printing.printout import printout
from game.printing.sheet import BODY
from tests.cases import fixture_board
from tests.game.studio.helpers import stored
from tests.playing import find_seed, finish, start, text_of


def streams_of(pdf):
    packed = re.findall(rb"/FlateDecode[^>]*>>\nstream\n(.*?)endstream", pdf, re.DOTALL)
    return b"".join(map(zlib.decompress, packed)).decode("latin-1")


def pdf_text(pdf):
    """reportlab writes ASCII as itself, other letters as escapes, and a missing one as \\000."""
    return " ".join(" ".join(re.findall(r"\(((?:\\.|[^\\()])*)\) Tj", streams_of(pdf))).split())


def test_the_index_links_to_every_board_on_offer(guest):
    assert re.findall(r'href="/boards/(\w+)/"', guest.get("/boards/").text) == [
        *boards.BUILTIN_SLUGS
    ]


def test_a_boards_page_gives_the_published_figures(guest):
    boards.create_board("chutes", fixture_board("milton-bradley.json"))
    response = guest.get("/boards/chutes/")
    words = text_of(response)
    assert "Par 39 Mean 39.2 Median 32 Likeliest 22 Fewest 7" in words
    assert "The shortest game: 7 turns" in words
    assert "2 50.8% 49.2% 3 34.3%" in words
    assert len(re.findall(r'<g class="heat-\d"', response.text)) == 100
    assert 'href="/together/?board=chutes"' in response.text


@pytest.mark.parametrize(
    "layout",
    [
        {"squares": 12, "columns": 12, "ladders": [[foot, 12] for foot in range(1, 7)]},
        {"squares": 13, "columns": 4, "extra_turn": list(range(1, 13)), "par": 1_000_000},
        {"snakes": [[head, 1] for head in (*range(20, 25), *range(40, 43))], "par": 1},
    ],
    ids=["one roll", "one turn", "endless"],
)
def test_the_strangest_boards_have_a_page_a_printout_and_a_result(guest, layout):
    boards.create_board("odd", board_from_dict(layout | {"name": "<i>मोक्ष</i> & 🐍"}))
    response = guest.get("/boards/odd/")
    assert "<i>मोक्ष</i> & 🐍" in text_of(response)
    assert not re.search(r"\bnan\b|\binf\b|<i>म", response.text)
    assert guest.get("/boards/odd.pdf").content.startswith(b"%PDF")
    game = finish(guest, start(guest, board="odd", seed="1"))
    assert "swung it most" in text_of(guest.get(game.get_absolute_url()))


def test_the_board_file_reads_back(guest):
    assert read_board(guest.get("/boards/temple.json").content) == stored("temple").current.layout


@pytest.mark.parametrize(("paper", "box"), [("", b"595.28 841.89"), ("Letter", b"612 792")])
def test_the_printout_has_numbers_rules_and_cutouts_on_either_paper(guest, paper, box):
    response = guest.get("/boards/meadow.pdf", {"paper": paper})
    assert response["Content-Type"] == "application/pdf"
    assert response.content.count(b"/MediaBox [ 0 0 " + box) == 3
    words = pdf_text(response.content)
    assert {str(square) for square in range(1, 37)} <= set(words.split("How to play")[0].split())
    for phrase in ("The race", "reaches or passes 36", "Together", "Insurer", "Tokens", "A die"):
        assert phrase in words


def test_printing_uses_the_stored_painting(guest, monkeypatch):
    boards.publish_new(board_from_dict({"name": "Once"}))
    monkeypatch.delattr(painter, "paint")
    first = guest.get("/boards/once.pdf").content
    assert b"/DCTDecode" in first
    monkeypatch.setattr("game.boards.plate.picture_of", None)
    assert guest.get("/boards/once.pdf").content == first


def test_names_and_labels_print_as_text_or_not_at_all(db):
    labels = ((4, "<b>Café & co"), (17, "मोक्ष"), (19, "蛇"), (34, "الصدق"))
    board = replace(fixture_board("meadow.json"), name="Żółw 🐢 Змея", labels=labels)
    pdf = printout(board, "a4")
    assert re.search(r"<b>Caf\\\d+ & co", pdf_text(pdf))
    assert "\\000" not in pdf_text(pdf)
    if lettering_for(board.name, BODY):
        assert all(f"<{ord(letter):04X}>" in streams_of(pdf) for letter in "ŻłЗя")
    if lettering_for("الصدق", BODY):
        assert "الصدق".encode("utf-16-be").hex() in streams_of(pdf)


def test_a_name_that_no_font_can_show_gives_way_to_the_games_own(db):
    board = replace(fixture_board("meadow.json"), name="\U00017000 \U0010fffe")
    assert "Snakes and Ladders Snakes and Ladders" in pdf_text(printout(board, "a4"))


def test_a_crowded_boards_list_runs_on_to_another_page(db):
    board = board_from_dict({"squares": 144, "columns": 12, "miss_turn": list(range(1, 144))})
    assert "Miss a turn 143" in pdf_text(printout(board, "letter"))


def test_a_finished_race_tells_its_luck(guest):
    boards.create_board("chutes", board := fixture_board("milton-bradley.json"))
    rolls = find_seed(board, 2, lambda steps: steps[-1].state.home == (0,) and len(steps) < 30)
    game = start(guest, board="chutes", computers=1, seed=rolls)
    assert "swung" not in text_of(guest.get(game.get_absolute_url()))
    words = text_of(guest.get(finish(guest, game).get_absolute_url()))
    assert "Your chance of first place" in words
    assert "You began on 51%" in words
    assert f"faster than {odds_of(board).longer_than[game.turns]:.0%} of games" in words
    assert re.search(r"swung it most: on turn \d+, \w+ rolled a \d .* went from \d+% to", words)


def test_a_race_lost_before_getting_home_claims_no_speed(guest):
    seed = find_seed(stored("garden").current.layout, 2, lambda steps: steps[-1].seat == 1)
    game = finish(guest, start(guest, board="garden", computers=1, seed=seed))
    words = text_of(guest.get(game.get_absolute_url()))
    assert f"still on the way after {game.turns} turns" in words
    assert "faster than" not in words
