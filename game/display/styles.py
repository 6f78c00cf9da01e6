def css_classes(**conditions: object) -> str:
    """The names whose conditions hold."""
    return " ".join(name for name, holds in conditions.items() if holds)
