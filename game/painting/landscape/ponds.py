"""Still water, in the shape of the glades that the path leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.painting.figures.plants import ripple
from game.painting.landscape.distances import Band, paint_bands
from game.painting.landscape.land import Land
from game.painting.tools.canvas import Canvas
from game.painting.tools.pen import Pen
from game.painting.tools.shapes import Floats, Shape, joined, oval

_LEAST_GLADE = 40
_LARGEST = 74
_BANK = 11
_ROOM_FOR_A_SWIMMER = 40
_LEAST_PARTING = 280


class _Pond(NamedTuple):
    """Discs that overlap, the largest first."""

    centres: Shape
    radii: Floats


def dig_ponds(canvas: Canvas, land: Land, most: int, bands: Sequence[Band]) -> list[_Pond]:
    """A crowded trail has room for none."""
    ponds: list[_Pond] = []
    for _ in range(most):
        others = [pond.centres[0] for pond in ponds]
        x, y, room = land.glade(80, away_from=others, by=_LEAST_PARTING)
        if room >= _LEAST_GLADE:
            ponds.append(pond := _pond(land, x, y, min(room, _LARGEST)))
            land.claim(pond.centres, pond.radii + 3)
    if ponds:
        centres, radii = (np.concatenate(part) for part in zip(*ponds, strict=True))
        paint_bands(canvas, centres, radii, bands, wobble=3)
    return ponds


def stock(
    canvas: Canvas, pond: _Pond, swimmer: Callable[[Pen], None], floater: Callable[[Pen], None]
) -> None:
    """The swimmer has the middle, and lilies or the like float about it."""
    middle, size = pond.centres[0], min(1.15, pond.radii[0] / _ROOM_FOR_A_SWIMMER)
    taken = [middle]
    for centre, radius in zip(*pond, strict=True):
        spot = centre + (radius - 19) * np.exp(1j * canvas.jitter(np.pi))
        if abs(spot - middle) > 54 * size and min(abs(spot - other) for other in taken) > 30:
            taken.append(spot)
            if len(taken) % 3:
                canvas.put(floater, spot.real, spot.imag + 4, flip=len(taken) % 2 == 0)
            else:
                canvas.put(ripple, spot.real, spot.imag, "#e2fbff")
    flip = middle.real < canvas.width / 2
    canvas.put(swimmer, middle.real, middle.imag + 18 * size, size=size, flip=flip)


def _pond(land: Land, x: float, y: float, room: float) -> _Pond:
    rings = (oval(x, y, reach * room, 0.55 * reach * room)[::2] for reach in (0.4, 0.8, 1.2))
    centres = joined(np.array([complex(x, y)]), *rings)
    clear = np.array([land.room_at(centre.real, centre.imag) for centre in centres])
    clear = np.minimum(clear, centres.imag - land.horizon - _BANK)
    clear = np.minimum(clear, room - 0.25 * np.abs(centres - centres[0]))
    deep = clear >= 0.62 * clear[0]
    return _Pond(centres[deep], clear[deep] - _BANK)
