"""The base of every model's admin. Django would hand rows' numbers to the database unread."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.forms import CheckboxSelectMultiple, ModelMultipleChoiceField
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from game.web.requests import whole_number

_BY_NUMBER = gettext_lazy("Rows are chosen by their numbers.")


class _RowsField(ModelMultipleChoiceField[Any]):
    def clean(self, value: Any) -> Any:
        if None in map(whole_number, value or ()):
            raise ValidationError(_BY_NUMBER)
        return super().clean(value)


class CheckedAdmin(admin.ModelAdmin[Any]):
    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if None in map(whole_number, request.POST.getlist(ACTION_CHECKBOX_NAME)):
            raise BadRequest(_BY_NUMBER)
        return super().changelist_view(request, *args, **kwargs)

    def formfield_for_manytomany(self, *args: Any, **kwargs: Any) -> Any:
        # Tick boxes, because Django's two-column picker is not accessible.
        kwargs |= {"form_class": _RowsField, "widget": CheckboxSelectMultiple}
        return super().formfield_for_manytomany(*args, **kwargs)
