from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.adoption import adopt_on_sign_in  # models cannot be imported before `ready`

        user_logged_in.connect(adopt_on_sign_in)
