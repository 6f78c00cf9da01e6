"""Markings for a snake's back, which runs from -1 to about 0.4 across its body."""

import numpy as np

from game.painting.style import Breed
from game.painting.tools.colours import darker, lighter
from game.painting.tools.tubes import Surface

_SPINE = -0.3


def spots(surface: Surface, breed: Breed) -> None:
    surface.fill(breed.marking, np.hypot(surface.repeat(1.7), surface.across + 0.5) - 0.33)
    surface.fill(breed.marking, np.hypot(surface.repeat(1.7, 0.5), surface.across + 0.02) - 0.21)
    flecks = np.hypot(surface.repeat(1.7, 0.5), surface.across + 0.72) - 0.12
    surface.fill(darker(breed.skin, 0.45), flecks)


def bands(surface: Surface, breed: Breed) -> None:
    band = surface.repeat(1.7) - 0.22 + 0.16 * surface.across
    surface.fill(breed.belly, band - 0.11)
    surface.fill(breed.marking, band)


def zigzag(surface: Surface, breed: Breed) -> None:
    stripe = np.abs(surface.across - _SPINE - 0.7 * (surface.repeat(1.5) - 0.375)) * 0.8
    surface.fill(darker(breed.skin, 0.45), stripe - 0.24)
    surface.fill(breed.marking, stripe - 0.14)


def diamonds(surface: Surface, breed: Breed) -> None:
    diamond = 0.6 * surface.repeat(1.9) + 0.8 * np.abs(surface.across - _SPINE)
    surface.fill(breed.belly, diamond - 0.6)
    surface.fill(breed.marking, diamond - 0.5)
    surface.fill(lighter(breed.skin, 0.25), diamond - 0.2)


def saddles(surface: Surface, breed: Breed) -> None:
    wobble = 0.06 * np.sin(5.3 * surface.along + 4 * surface.across)
    drift = 0.16 * np.sin(1.9 * surface.along)
    blotch = np.hypot(0.8 * surface.repeat(2.1), surface.across + 0.42 + drift) + wobble
    surface.fill(breed.belly, blotch - 0.7)
    surface.fill(breed.marking, blotch - 0.6)
    surface.fill(darker(breed.skin, 0.15), blotch - 0.26)
    surface.fill(breed.marking, np.hypot(surface.repeat(2.1, 0.5), surface.across - 0.2) - 0.19)


def bangles(surface: Surface, breed: Breed) -> None:
    """Rings and beads, like the painted snakes of a cloth board."""
    ring = surface.repeat(2.6)
    surface.fill(breed.marking, ring - 0.36)
    surface.fill(darker(breed.skin, 0.6), ring - 0.2)
    surface.fill(breed.belly, np.hypot(ring, (surface.across + 0.1) % 0.4 - 0.2) - 0.1)
    jewel = 0.7 * surface.repeat(2.6, 0.5) + np.abs(surface.across - _SPINE)
    surface.fill(breed.marking, jewel - 0.34)
