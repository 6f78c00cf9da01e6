"""The Daily: each date's seed, and the players' attempts."""
