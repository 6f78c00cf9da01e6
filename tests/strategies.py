"""Hypothesis strategies that several test modules share."""

from hypothesis import reject, strategies as st

from game.engine.board import Finish, Theme
from game.engine.errors import BoardError
from game.engine.formats.board_json import board_from_dict


@st.composite
def boards(draw, largest=144):
    """Valid boards of every shape, finish rule and theme."""
    squares = draw(st.integers(12, largest))
    free = list(draw(st.permutations(range(1, squares))))
    pairs = [sorted((free.pop(), free.pop())) for _ in range(draw(st.integers(0, squares // 5)))]
    ladders = draw(st.integers(0, len(pairs)))
    layout = {
        "squares": squares,
        "columns": draw(st.integers(max(4, -(-squares // 12)), 12)),
        "ladders": pairs[:ladders],
        "snakes": [pair[::-1] for pair in pairs[ladders:]],
        "miss_turn": [free.pop() for _ in range(draw(st.integers(0, 2)))],
        "extra_turn": [free.pop() for _ in range(draw(st.integers(0, 2)))],
        "finish": draw(st.sampled_from(Finish)),
        "theme": draw(st.sampled_from(Theme)),
    }
    try:
        return board_from_dict(layout)
    except BoardError:
        reject()
