"""The daily puzzle: how one is made, and the players' tries."""
