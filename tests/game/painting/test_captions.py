from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.boards import builtin_layout
from game.display.captions import estimated_ems, worded_squares
from game.painting.captions.boxes import Box
from game.painting.captions.obstacles import figure_boxes, number_box
from game.painting.captions.placing import Type, captions_of
from game.painting.captions.wrapping import runs_leftwards, wrappings
from game.painting.geometry import geometry_of
from game.painting.sizes import painting_key
from game.painting.writing.shaping import HEAVY, shaped
from tests.cases import fixture_board

WORDS = ("Hop", "What is 3 x 4?", "Generosity", "Name three animals that live in a pond", "W" * 40)


@pytest.mark.parametrize(
    ("words", "ways"),
    [
        ("Kindness", [("Kindness",)]),
        ("a bb ccc", [("a bb ccc",), ("a bb", "ccc"), ("a", "bb", "ccc")]),
        ("see-saw", [("see-saw",), ("see-", "saw")]),
        ("Quoi ?", [("Quoi ?",)]),
        ("蛇と。", [("蛇と。",), ("蛇", "と。")]),
    ],
)
def test_lines_break_evenly_and_only_where_a_reader_expects(words, ways):
    assert [way.lines for way in wrappings(words, len)] == ways


def test_the_first_letter_decides_the_direction():
    assert [runs_leftwards(words) for words in ("3 שלום", "Say שלום", "3")] == [True, False, False]


@pytest.mark.parametrize("trail", [False, True])
@pytest.mark.parametrize("every", [1, 3])
@pytest.mark.parametrize("sizes", [(31,), (20, 17), (17, 14, 11)])
def test_words_cover_no_number_no_figure_and_no_other_words(trail, every, sizes):
    labels = tuple((square, WORDS[square % 5]) for square in range(2, 25, every))
    board = replace(fixture_board("pamphlet.json"), labels=labels, trail=trail)
    captions = captions_of(board, Type(sizes, 30, estimated_ems))
    assert 0 < len(captions) < len(labels)
    picture = Box(0, 0, geometry_of(board).width, geometry_of(board).height)
    kept_clear = [*figure_boxes(board).values(), *(number_box(board, n, 30) for n in range(1, 25))]
    for square, caption in captions.items():
        assert " ".join(caption.lines) == board.label_at[square]
        assert picture.holds(caption.box)
        assert not any(map(caption.box.meets, kept_clear))
    assert not any(one.box.meets(other.box) for one, other in combinations(captions.values(), 2))


def test_the_temple_has_room_for_every_virtue_and_vice_on_any_phone():
    temple = builtin_layout("temple")
    assert [square.marked_screens for square in worded_squares(temple)] == ["at-xxs"] * 15
    assert painting_key(temple) == painting_key(replace(temple, labels=()))


@pytest.mark.parametrize("words", ["क्षमा", "श्रद्धा", "ईर्ष्या", "आलस्य", "एक बारी छोड़ो", "कुर्सी"])
def test_devanagari_is_given_about_the_width_that_it_takes(words):
    assert estimated_ems(words) == pytest.approx(shaped(words, HEAVY).ems, rel=0.25)


def test_vowel_signs_stay_on_their_plaque():
    board = replace(fixture_board("pamphlet.json"), labels=((13, "कुर्सी की पूँछ खींचो"),))
    [caption] = captions_of(board, Type((20,), 30, estimated_ems)).values()
    edges = [caption.box.top - 0.3 * 20, *caption.baselines]
    assert all(below - above >= 1.25 * 20 for above, below in pairwise(edges))
    assert caption.box.bottom - edges[-1] >= 0.3 * 20


@pytest.mark.parametrize("words", ["Ärlighet", "Åska", "Éxito", "A\N{COMBINING DIAERESIS}ra"])
def test_a_capitals_accent_keeps_clear_of_the_plaques_edge(words):
    board = replace(fixture_board("pamphlet.json"), labels=((13, words),))
    [caption] = captions_of(board, Type((20,), 30, estimated_ems)).values()
    assert caption.baselines[0] - caption.box.top >= 20  # the accents reach 0.93 of an em
