"""Messages of Django and django-allauth that people meet here.

Marking them puts them in our catalogues, which are read first. allauth has no Hindi, Django's has
gaps, and neither writes for children. The English must stay exactly as they have it.
"""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

FORM_ERRORS = (
    _("This field is required."),
    _("Enter a valid email address."),
    _("Null characters are not allowed."),
    _("Select a valid choice. %(value)s is not one of the available choices."),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
    ),
)
PASSWORDS = (
    _("Change Password"),
    _("Current Password"),
    _("New Password"),
    _("New Password (again)"),
    _("Forgot your password?"),
    _("Please type your current password."),
    _("You must type the same password each time."),
    _("Password successfully changed."),
    _("This password is too common."),
    _("Your password can’t be a commonly used password."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    ngettext_lazy(
        "Your password must contain at least %(min_length)d character.",
        "Your password must contain at least %(min_length)d characters.",
    ),
)
SIGNING_IN = (
    _("Username"),
    _("Email"),
    _("Email address"),
    _("A user with that username already exists."),
    _("The username and/or password you specified are not correct."),
    _("Too many failed login attempts. Try again later."),
    _("Successfully signed in as %(name)s."),
    _("Account Inactive"),
    _("This account is inactive."),
    _("Sign Out"),
    _("Are you sure you want to sign out?"),
    _("You have signed out."),
)
DATES = (
    *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday")),
    *(_("Friday"), _("Saturday"), _("Sunday")),
    # Translators: the short weekdays head a calendar's columns on a phone. Three letters at most.
    _("Mon"),
    *(_("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")),
    # Translators: write the months as they stand inside a date, with or without a capital.
    _("January"),
    *(_("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
    *(_("August"), _("September"), _("October"), _("November"), _("December")),
)
# Only those around the studio that Django lacks, or has badly, in one of our languages.
ADMIN = (
    *(_("Welcome,"), _("Log out"), _("Home"), _("View"), _("Add"), _("Add %(name)s")),
    *(_("Select %s to change"), _("Select %s to view"), _("None available"), _("groups")),
    _("Skip to main content"),
    _("View site"),
    _("Breadcrumbs"),
    _("Sidebar"),
    _("Toggle navigation"),
    _("Toggle theme (current theme: auto)"),
    _("Toggle theme (current theme: light)"),
    _("Toggle theme (current theme: dark)"),
    _("Start typing to filter…"),
    _("Filter navigation items"),
    _("Authentication and Authorization"),
    _("%(app)s administration"),
    _("Model name"),
    _("Add link"),
    _("Change or view list link"),
    _("Recent actions"),
    _("My actions"),
    *(_("Added:"), _("Changed:"), _("Deleted:")),
    _("Select all objects on this page for an action"),
    _("Select this object for an action - {}"),
    _("Summary"),
    _("Objects"),
    _("Yes, I’m sure"),
    _("The %(name)s “%(obj)s” was deleted successfully."),
    _("Error:"),
    _(
        "You are authenticated as %(username)s, but are not authorized to access this page. "
        "Would you like to login to a different account?"
    ),
    _(
        "Please enter your old password, for security’s sake, and then enter your new password "
        "twice so we can verify you typed it in correctly."
    ),
    _("Enter the same password as before, for verification."),
    _("Password change successful"),
    _("Thanks for spending some quality time with the web site today."),
)
