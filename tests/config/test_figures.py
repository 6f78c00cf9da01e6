from pathlib import Path

from config.benchmarks import fairness

FIGURES = Path(__file__).parents[2] / "docs" / "figures.md"


def test_the_manual_has_the_generated_table_of_fairness():
    assert fairness.table() in FIGURES.read_text(encoding="utf-8")
