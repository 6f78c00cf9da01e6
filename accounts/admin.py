from allauth.account.admin import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from accounts.forms import AdminLoginForm
from accounts.models import User

admin.site.login_form = AdminLoginForm
admin.site.register(User, UserAdmin)
# Addresses are never verified here, so allauth's list of them has nothing to manage.
admin.site.unregister(EmailAddress)
