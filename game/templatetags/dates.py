from django import template

from game.display import dates

register = template.Library()
register.filter(dates.date_and_time)
register.filter(dates.date_with_weekday)
register.filter(dates.long_date)
register.filter(dates.month_and_year)
register.filter(dates.short_date)
register.filter(dates.short_month)
