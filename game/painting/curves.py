"""Arithmetic on lines given as lists of points."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

Point = tuple[float, float]


def length_of(line: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(line))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def evenly_spaced(line: Sequence[Point], count: int) -> tuple[Point, ...]:
    """`count` points at equal distances along the line, both its ends among them."""
    reached = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(line))]
    points, segment = [line[0]], 0
    for number in range(1, count - 1):
        wanted = reached[-1] * number / (count - 1)
        while reached[segment + 1] < wanted:
            segment += 1
        share = (wanted - reached[segment]) / (reached[segment + 1] - reached[segment])
        points.append(between(line[segment], line[segment + 1], share))
    return (*points, line[-1])


def wave(start: Point, end: Point, bends: int, swing: float, bow: float, count: int) -> list[Point]:
    """A line that swings from side to side `bends` times about an arc `bow` deep."""
    span = math.dist(start, end)
    across_x, across_y = (start[1] - end[1]) / span, (end[0] - start[0]) / span
    points = [start]
    for number in range(1, count - 1):
        share = number / (count - 1)
        phase = math.pi * bends * share
        # Lingering at each crest rounds the bends, which a plain sine leaves pointed.
        along = share - 0.16 * math.sin(2 * phase) / (math.pi * bends)
        arch = math.sin(math.pi * share)
        aside = swing * math.sin(phase) * (0.7 + 0.3 * arch) + bow * arch
        x, y = between(start, end, along)
        points.append((x + across_x * aside, y + across_y * aside))
    return [*points, end]
