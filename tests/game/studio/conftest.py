import pytest
from django.contrib.auth.models import Permission
from django.test import Client


@pytest.fixture(autouse=True)
def _plain_paintings(plain_paintings):
    pass


@pytest.fixture
def staff(db, django_user_model):
    """Signs in a member of staff who may do only these things to boards."""

    def sign_in(*verbs):
        user = django_user_model.objects.create_user(f"staff-{'-'.join(verbs)}", is_staff=True)
        names = [f"{verb}_board" for verb in verbs]
        user.user_permissions.set(Permission.objects.filter(codename__in=names))
        client = Client()
        client.force_login(user)
        return client

    return sign_in


@pytest.fixture
def teacher(staff):
    return staff("view", "add", "change", "delete")
