from django import template

from daily.slots import daily_cards, daily_result, puzzle_of, puzzle_options, puzzle_result

register = template.Library()

# These were released as tags. Our own pages get the same parts through `daily.slots`.
register.inclusion_tag("daily/parts/home_cards.html")(daily_cards)
register.inclusion_tag("daily/race/result.html")(daily_result)
register.inclusion_tag("daily/puzzle/result.html")(puzzle_result)
register.inclusion_tag("daily/puzzle/options.html")(puzzle_options)
register.simple_tag(puzzle_of)


@register.filter
def as_clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
