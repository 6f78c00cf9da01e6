"""The Temple, put together."""

import numpy as np

from game.painting.figures.patterns import bangles, diamonds, zigzag
from game.painting.figures.snakes import eye, nostril, tongue
from game.painting.style import Breed, LadderStyle, SnakeStyle, Style, TrackStyle
from game.painting.temple import floor, walls
from game.painting.temple.ornaments import CRIMSON
from game.painting.tools.colours import GOLD, WHITE, darker, lighter
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import corners, curve, oval, petal, twin
from game.painting.tools.tubes import Surface

_GILT = "#f0ac1c"
_HOOD = "0,-25 19,-21 32,-5 30,14 17,30 9,42 0,43"


def _cobra(pen: Pen, breed: Breed, neck: int) -> None:
    hood = pen.at(2, 2, turn=min(neck, 75))
    hood.solid(twin(_HOOD), breed.skin, 1.1)
    hood.at(0, 2, 0.85).fill(twin(_HOOD), breed.marking)
    hood.at(0, 2.5, 0.77).solid(twin(_HOOD), darker(breed.skin, 0.3), 0)
    hood.fill(twin("0,0 11,4 9,24 6,41 0,43"), breed.belly)
    for side in hood.both_sides():
        for y, half in ((20, 9.5), (25, 8.5), (30, 7.8), (35, 7), (40, 6)):
            side.line(corners(f"0,{y + 1} {half},{y}"), darker(breed.belly, 0.4), 0.9)
        for x, y, radius in ((19.5, 10, 2.4), (14.5, 18, 1.8)):
            side.dot(x, y, radius, breed.marking)
    head = pen.at(4, 0, turn=min(neck, 75) / 5 - 6)
    tongue(head.at(1, 12, 0.85, 52))
    head.solid(twin("0,-18 13,-15 19,-3 15,9 7,15 0,16"), lighter(breed.skin, 0.14), 1.1)
    head.line(curve("-11,5 -6,10 0,11.5 6,10 11,5"), darker(breed.skin, 0.98), 1.5)
    for side in head.both_sides():
        side.inked(corners("4,10.8 7.6,9.6 6,15"), WHITE, 0.3)
        nostril(side.at(size=0.8), 3, 6.5, breed.skin)
    for x in (-8.3, 8.3):
        eye(head.at(x, -5, 0.72, -x), breed.skin, "#f59a1e", 100)
    head.at(0, -12).inked(petal(15, 9, 0.7), GOLD, 0.7)
    head.fill(oval(0, -17.5, 2.1, 2.8), CRIMSON)


def _gilding(surface: Surface) -> None:
    surface.stain("#ffe98a", 0.6 * np.sin(surface.along * 0.16) ** 4)
    surface.stain(darker(_GILT, 0.6), 0.5 * np.sin(surface.along * 1.8 + surface.across * 1.4) ** 8)


def _ruby(pen: Pen) -> None:
    pen.inked(oval(0, 0, 4.6), "#ffd95a", 0.8)
    pen.dot(0, 0, 2.9, CRIMSON)
    pen.dot(-0.8, -0.8, 0.9, WHITE)


def _bud(pen: Pen) -> None:
    pen.solid(petal(17, 13, 0.62), "#ffc933", 0.9)
    pen.inked(oval(0, 0, 6.4, 2.4), _GILT, 0.8)


TEMPLE = Style(
    ground="#2a1a52",
    track=TrackStyle(
        colours=("#efc596", "#fcebcb"),
        ladder_foot="#ffe184",
        snake_head="#f7b9b4",
        bend=34,
        tile=floor.flagstone,
        arrow=floor.arrow,
        start=floor.rangoli,
        goal=floor.shrine,
        strew=floor.strew,
    ),
    snakes=SnakeStyle(
        breeds=(
            Breed("#3f4cc0", "#ffcf4a", "#ffeab8", bangles),
            Breed("#0f9488", "#ffdf6a", "#fff0c4", zigzag),
            Breed("#8a3aa8", "#ffc24a", "#ffe6c8", bangles),
            Breed("#2f8f3c", "#ffd84a", "#fff2b8", diamonds),
            Breed("#cc2f4a", "#ffcf4a", "#ffeac4", bangles),
            Breed("#1a86cc", "#ffe9a0", "#fff3d4", zigzag),
        ),
        radius=13.5,
        head=_cobra,
    ),
    ladders=LadderStyle(_GILT, gloss=0.7, rail_radius=5.3, rail=_gilding, joint=_ruby, finial=_bud),
    wall=walls.parapet,
    border=walls.frieze,
    foreground=walls.arcade,
    clearing=walls.skyline,
)
