from django import template

from game.display.charts import Chart

register = template.Library()


@register.inclusion_tag("game/charts/chart.html")
def chart(chart: Chart) -> dict[str, Chart]:
    """The page must link css/charts.css."""
    return {"chart": chart}
