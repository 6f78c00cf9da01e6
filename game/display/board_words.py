"""A board in words, for those who cannot see it and for its shortest game."""

from collections.abc import Iterator

from django.utils.html import format_html
from django.utils.translation import gettext as _, gettext_noop, ngettext

from game.engine.board import Board, Finish
from game.engine.events import Kind
from game.engine.odds import Hop

_FINISHES = {
    Finish.BOUNCE: gettext_noop("A roll past the last square bounces back."),
    Finish.STAY: gettext_noop("A roll past the last square does not move you."),
    Finish.PASS: gettext_noop("Any roll that reaches the last square finishes."),
}


def counts_of(board: Board) -> dict[str, str]:
    squares, ladders, snakes = board.squares, len(board.ladders), len(board.snakes)
    return {
        "squares": ngettext("{count} square", "{count} squares", squares).format(count=squares),
        "ladders": ngettext("{count} ladder", "{count} ladders", ladders).format(count=ladders),
        "snakes": ngettext("{count} snake", "{count} snakes", snakes).format(count=snakes),
    }


def finish_words(board: Board) -> str:
    return _(_FINISHES[board.finish])


def things_on(board: Board) -> Iterator[str]:
    for start, end in sorted(board.jumps.items()):
        label = board.label_at.get(start)
        if end > start:
            words = (
                _("Ladder of {label}: {start} to {end}") if label else _("Ladder: {start} to {end}")
            )
        else:
            words = (
                _("Snake of {label}: {start} to {end}") if label else _("Snake: {start} to {end}")
            )
        yield words.format(label=label, start=start, end=end)
    yield from (_("Extra turn: {square}").format(square=square) for square in board.extra_turn)
    yield from (_("Miss a turn: {square}").format(square=square) for square in board.miss_turn)


def hop_words(board: Board, hop: Hop) -> str:
    """As HTML."""
    effect = board.landings[hop.stop].effect
    if effect is Kind.HOME and hop.end > hop.stop:
        words = _("Roll <b>{roll}</b> to {stop}, climb to {end}: home!")
    elif effect is Kind.HOME:
        words = _("Roll <b>{roll}</b> to {stop}: home!")
    elif hop.end > hop.stop:
        words = _("Roll <b>{roll}</b> to {stop}, climb to {end}")
    elif hop.end < hop.stop:
        words = _("Roll <b>{roll}</b> to {stop}, slide to {end}")
    elif effect is Kind.EXTRA:
        words = _("Roll <b>{roll}</b> to {stop}, roll again")
    elif effect is Kind.MISS:
        words = _("Roll <b>{roll}</b> to {stop}, miss a turn")
    else:
        words = _("Roll <b>{roll}</b> to {stop}")
    return format_html(words, **hop._asdict())
