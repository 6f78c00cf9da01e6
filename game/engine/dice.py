"""Each seat's stream of rolls."""

import hashlib


def roll(seed: str, seat: int, count: int) -> int:
    """The roll that `seat` makes after `count` earlier ones (both count from 0).

    Stored games and published Dailies depend on this exact formula: it can never change.
    Taking 256 bits modulo 6 leaves a bias below 1 in 10^76.
    """
    digest = hashlib.sha256(f"moksha:{seed}:{seat}:{count}".encode()).digest()
    return int.from_bytes(digest, "big") % 6 + 1
