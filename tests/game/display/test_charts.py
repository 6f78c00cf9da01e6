import pytest
from django.template import Context, Template

from game.display.charts import Series, as_percent, bar_chart, line_chart
from game.display.odds import percent


def labels(ticks):
    return [tick.label for tick in ticks]


def test_counts_get_whole_ticks_and_bars_to_scale():
    chart = bar_chart("Places", "", [("1st", 2), ("2nd", 1), ("3rd", 0)], highlighted={1})
    assert labels(chart.y_ticks) == ["0", "1", "2"]
    assert [(bar.height, bar.highlighted) for bar in chart.bars] == [
        (100, False),
        (50, True),
        (0, False),
    ]


def test_many_bars_are_labelled_at_round_intervals():
    chart = bar_chart("", "", [(str(turn), 0.01) for turn in range(1, 41)], wording=as_percent)
    assert labels(chart.x_ticks) == ["5", "10", "15", "20", "25", "30", "35", "40"]
    assert labels(chart.y_ticks) == ["0%", "0.5%", "1%"]


def test_a_line_its_marker_and_its_dot_share_one_scale():
    line = Series([(0, 0.5), (10, 1)])
    chart = line_chart("", "", [line], top=1, marker=(5, "Par"), dot=(10, 1))
    assert (chart.lines[0].points, chart.marker.at, chart.dot) == ("0,50 100,0", 50, (100, 0))


@pytest.mark.parametrize("chart", [bar_chart("<b>", "Nil", []), line_chart("<b>", "Nil", [])])
def test_an_empty_chart_draws_and_its_title_stays_text(chart):
    markup = Template("{% load charts %}{% chart it %}").render(Context({"it": chart}))
    assert "<figcaption>&lt;b&gt;</figcaption>" in markup


def test_a_chance_is_never_rounded_to_a_certainty():
    shares = (0, 0.001, 0.934, 0.999, 1)
    assert list(map(percent, shares)) == ["0%", "under 1%", "93%", "over 99%", "100%"]
