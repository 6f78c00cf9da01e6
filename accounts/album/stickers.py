"""Every sticker, in the order of the album, and which of them a player has."""

from datetime import datetime
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.album import feats
from accounts.album.past import Past
from game.models import Player

# Spelt out, so that a new trail or role takes nobody's sticker away.
_GARDEN_TRAILS = ("cards", "leash", "snakes", "ladders", "extra-turn", "miss-a-turn")
_JUNGLE_TRAILS = ("pusher", "sprinter", "banker", "anchor", "cartographer", "duplicator", "insurer")
_TEMPLE_TRAILS = ("think-ahead", "tight-knot", "two-friends", "monsoon", "golden-dome")
_ROLES = ("pusher", "sprinter", "banker", "anchor", "cartographer", "duplicator", "insurer")


class _Sticker(NamedTuple):
    slug: str  # names its picture, and is in the export
    name: StrOrPromise
    to_earn: StrOrPromise
    earned_for: StrOrPromise
    feat: feats.Feat
    steps: int = 1

    @property
    def picture(self) -> str:
        return f"img/stickers/{self.slug}.svg"


STICKERS = (
    _Sticker("first-win", _("First win"), _("Win a race"), _("Won a race"), feats.wins),
    _Sticker(
        "longest-ladder",
        _("Sky high"),
        _("Climb the longest ladder in a race"),
        _("Climbed the longest ladder"),
        feats.longest_ladder,
    ),
    _Sticker(
        "longest-snake",
        _("Wheee!"),
        _("Slide down the longest snake and still win"),
        _("Slid down the longest snake and still won"),
        feats.longest_snake,
    ),
    _Sticker(
        "three-sixes",
        _("Three sixes"),
        _("Roll three sixes in a row"),
        _("Rolled three sixes in a row"),
        feats.three_sixes,
    ),
    _Sticker(
        "no-snakes",
        _("Tiptoe"),
        _("Win a race and meet no snake"),
        _("Won a race and met no snake"),
        feats.no_snakes,
    ),
    _Sticker(
        "comeback",
        _("Comeback"),
        _("Slide down five snakes and still win"),
        _("Slid down five snakes and still won"),
        feats.comeback,
    ),
    _Sticker(
        "half-of-par",
        _("Rocket"),
        _("Win a race in half of par"),
        _("Won a race in half of par"),
        feats.half_of_par,
    ),
    _Sticker(
        "three-worlds",
        _("Explorer"),
        _("Win races in garden, jungle and temple"),
        _("Won races in garden, jungle and temple"),
        feats.worlds,
        len(feats.WORLDS),
    ),
    _Sticker(
        "hundred-races",
        _("Old hand"),
        _("Finish 100 races"),
        _("Finished 100 races"),
        feats.races,
        100,
    ),
    _Sticker(
        "room",
        _("Hello there"),
        _("Finish a game in a room"),
        _("Played a game in a room"),
        feats.room_games,
    ),
    _Sticker(
        "team-win",
        _("Best friends"),
        _("Win a game of Together"),
        _("Won a game of Together"),
        feats.team_wins,
    ),
    _Sticker(
        "team-of-four",
        _("Lucky four"),
        _("Win Together as a team of four"),
        _("Won Together as a team of four"),
        feats.team_of_four,
    ),
    _Sticker(
        "garden-trails",
        _("Gardener"),
        _("Win every garden trail"),
        _("Won every garden trail"),
        feats.trails_won(_GARDEN_TRAILS),
        len(_GARDEN_TRAILS),
    ),
    _Sticker(
        "jungle-trails",
        _("Toucan do it"),
        _("Win every jungle trail"),
        _("Won every jungle trail"),
        feats.trails_won(_JUNGLE_TRAILS),
        len(_JUNGLE_TRAILS),
    ),
    _Sticker(
        "temple-trails",
        _("Wise one"),
        _("Win every temple trail"),
        _("Won every temple trail"),
        feats.trails_won(_TEMPLE_TRAILS),
        len(_TEMPLE_TRAILS),
    ),
    _Sticker(
        "every-role",
        _("Juggler"),
        _("Win Together with each role"),
        _("Won Together with each role"),
        feats.roles(_ROLES),
        len(_ROLES),
    ),
    _Sticker(
        "bullseye",
        _("Bullseye"),
        _("Make the puzzle’s par first try, with no help"),
        _("Made the puzzle’s par first try, with no help"),
        feats.bullseye,
    ),
    _Sticker(
        "week-of-pars",
        _("Rainbow"),
        _("Make the puzzle’s par seven days running"),
        _("Made the puzzle’s par seven days running"),
        feats.pars_in_a_row,
        7,
    ),
    _Sticker(
        "streak-7",
        _("Little flame"),
        _("Reach a streak of 7 days"),
        _("Reached a streak of 7 days"),
        feats.streak,
        7,
    ),
    _Sticker(
        "streak-30",
        _("Whole moon"),
        _("Reach a streak of 30 days"),
        _("Reached a streak of 30 days"),
        feats.streak,
        30,
    ),
    _Sticker(
        "streak-100",
        _("Dragon"),
        _("Reach a streak of 100 days"),
        _("Reached a streak of 100 days"),
        feats.streak,
        100,
    ),
)


class _Place(NamedTuple):
    """A sticker's place in one player's album."""

    sticker: _Sticker
    steps_taken: int = 0
    earned_at: datetime | None = None


def album_of(player: Player | None) -> list[_Place]:
    return album_from(Past(player)) if player else [_Place(sticker) for sticker in STICKERS]


def album_from(past: Past) -> list[_Place]:
    return [_place_of(sticker, past) for sticker in STICKERS]


def _place_of(sticker: _Sticker, past: Past) -> _Place:
    moments = list(islice(sticker.feat(past), sticker.steps))
    return _Place(sticker, len(moments), moments[-1] if len(moments) == sticker.steps else None)
