from django import template

from game.display.luck import luck_story
from game.display.numbers import with_per_cent_sign, written
from game.display.odds import heat_way, percent

register = template.Library()
register.filter(heat_way)
register.filter(percent)
register.filter(with_per_cent_sign)
register.simple_tag(luck_story)


@register.filter
def per_cent(share: float, places: int = 0) -> str:
    """The bare number, for a table or a square with no room for words."""
    return written(share * 100, f".{places}f")
