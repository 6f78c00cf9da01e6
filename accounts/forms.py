from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from game.players import guest_player


def _relabel(field: forms.Field, label: StrOrPromise, help_text: StrOrPromise = "") -> None:
    field.label, field.help_text = label, help_text


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _relabel(self.fields["username"], _("Name"), _("One word. Capitals make no difference."))
        _relabel(self.fields["password1"], _("Password"), _("At least 8 characters."))
        _relabel(self.fields["email"], _("Email (optional)"), _("Only for a forgotten password."))


class LoginForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name")


class AdminLoginForm(AdminAuthenticationForm):
    """Failed tries here and at the site's own door count against the same limit."""

    @property
    def would_adopt(self) -> bool:
        return self.request is not None and guest_player(self.request) is not None

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.user_cache = get_adapter().authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


class PasswordCheckForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(PasswordCheckForm):
    email = forms.EmailField(
        required=False, max_length=254, help_text=_("Leave it empty to have none.")
    )
    field_order = ["email", "password"]

    @transaction.atomic
    def save(self) -> None:
        # A reset would still go to allauth's own copy of the old address.
        EmailAddress.objects.filter(user=self.user).delete()
        self.user.email = self.cleaned_data["email"].lower()
        self.user.save(update_fields=["email"])
