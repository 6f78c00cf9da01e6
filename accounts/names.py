"""What an account may be called."""

import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

_ALSO_ALLOWED = "@.+-_"


def validate_name(name: str) -> None:
    """Django's own rule refuses combining marks, and with them most Indian names."""
    if not all(unicodedata.category(each)[0] in "LMN" or each in _ALSO_ALLOWED for each in name):
        words = _("A name is one word of letters, digits and {signs} only.")
        raise ValidationError(words.format(signs=" ".join(_ALSO_ALLOWED)), "invalid")


class NameField(models.CharField[str, str]):
    """Stored and looked up in lower case."""

    def get_prep_value(self, value: Any) -> Any:
        name = super().get_prep_value(value)
        return name.lower() if isinstance(name, str) else name
