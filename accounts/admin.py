from collections.abc import Collection
from typing import Any

from allauth.account.admin import EmailAddress
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _, gettext_lazy

from accounts.forms import AdminLoginForm
from accounts.leaving import LastAdminError, delete_accounts, would_leave_no_admin
from accounts.models import User
from game.web.admin import CheckedAdmin

# Named here, because in the model it would need a migration.
User._meta.verbose_name = gettext_lazy("user")
User._meta.verbose_name_plural = gettext_lazy("users")
admin.site.login_form = AdminLoginForm
# Addresses are never verified here, so allauth's list of them has nothing to manage.
admin.site.unregister([EmailAddress, Group])


class _CreationForm(AdminUserCreationForm[User]):
    def set_password_and_save(self, user: User, *args: Any, **kwargs: Any) -> User:
        """Hashed once the admin's transaction is over: on SQLite every turn waits for that."""
        hash_and_save = super().set_password_and_save
        user.set_unusable_password()
        transaction.on_commit(lambda: hash_and_save(user, commit=True))
        return user


class _ChangeForm(UserChangeForm[User]):
    def clean(self) -> dict[str, Any] | None:
        rights = {"is_active", "is_staff", "is_superuser"}.intersection(self.changed_data)
        if not all(map(self.cleaned_data.get, rights)) and would_leave_no_admin([self.instance]):
            raise forms.ValidationError(_("This is the only admin. Make somebody else one first."))
        return super().clean()


@admin.register(User)
class CheckedUserAdmin(CheckedAdmin, UserAdmin[User]):
    add_form, form = _CreationForm, _ChangeForm
    readonly_fields = ["last_login", "date_joined"]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        going, counts, rights_needed, kept = super().get_deleted_objects(objs, request)
        if would_leave_no_admin(objs):
            kept = [*kept, _("The site’s only admin. Make somebody else an admin first.")]
        return going, counts, rights_needed, kept

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        _delete([obj])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        _delete(list(queryset))


@admin.register(Group)
class CheckedGroupAdmin(CheckedAdmin, GroupAdmin):
    pass


def _delete(users: Collection[User]) -> None:
    try:
        delete_accounts(users)
    except LastAdminError:  # the other one left a moment ago
        raise PermissionDenied from None
