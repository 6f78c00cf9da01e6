"""A stored game: who sits at it, who may see it, and how either mode is played."""
