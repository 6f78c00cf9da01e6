from allauth.account.admin import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group

from accounts.forms import AdminLoginForm
from accounts.models import User
from game.web.admin import CheckedAdmin

admin.site.login_form = AdminLoginForm
# Addresses are never verified here, so allauth's list of them has nothing to manage.
admin.site.unregister([EmailAddress, Group])


@admin.register(User)
class CheckedUserAdmin(CheckedAdmin, UserAdmin[User]):
    readonly_fields = ["last_login", "date_joined"]


@admin.register(Group)
class CheckedGroupAdmin(CheckedAdmin, GroupAdmin):
    pass
