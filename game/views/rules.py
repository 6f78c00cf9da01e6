from django.views.generic import TemplateView

from game.display.race_result import SCORING
from game.engine.together import DEFAULT_LEASH, LEASHES

_LEASH = {"usual": DEFAULT_LEASH, "shortest": LEASHES[0], "longest": LEASHES[-1]}

page = TemplateView.as_view(
    template_name="game/rules/page.html", extra_context={"scoring": SCORING, "leash": _LEASH}
)
