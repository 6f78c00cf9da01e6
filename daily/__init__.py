import game as _game  # noqa: F401  # it answers the import paths that were released
