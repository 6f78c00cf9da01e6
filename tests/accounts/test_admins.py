import pytest
from django.db import connection
from django.test import Client

from accounts.activity import recent_activity
from accounts.models import User
from tests.accounts.conftest import PASSWORD, sign_in, sign_up
from tests.playing import at, finish, start, text_of

USERS = "/admin/accounts/user/"
RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}


@pytest.fixture
def teacher(guest):
    user = User.objects.create_superuser("teacher", password=PASSWORD)
    sign_in(guest, "teacher")
    return user


def without(right):
    kept = {name: value for name, value in RIGHTS.items() if name != right}
    return lambda client, pk: client.post(f"{USERS}{pk}/change/", {"username": "teacher"} | kept)


WAYS_OUT = {
    "own page": lambda client, pk: client.post("/accounts/delete/", {"password": PASSWORD}),
    "admin": lambda client, pk: client.post(f"{USERS}{pk}/delete/", {"post": "yes"}),
    "list": lambda client, pk: client.post(
        USERS, {"action": "delete_selected", "_selected_action": pk, "post": "yes"}
    ),
    **{right: without(right) for right in RIGHTS},
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_only_admin_stays_until_there_is_another(guest, teacher, way):
    still_admin = User.objects.filter(pk=teacher.pk, **dict.fromkeys(RIGHTS, True))
    User.objects.create_user("helper", is_staff=True)
    other = User.objects.create_superuser("retired", is_active=False)
    assert "only admin" in text_of(WAYS_OUT[way](guest, teacher.pk))
    assert still_admin.exists()
    other.is_active = True
    other.save()
    assert WAYS_OUT[way](guest, teacher.pk).status_code == 302
    assert not still_admin.exists()


def test_the_only_admin_is_told_before_typing_a_password(guest, teacher, member):
    assert "only admin" in text_of(guest.get("/accounts/delete/"))
    assert "Delete everything" in text_of(member.get("/accounts/delete/"))


def test_a_new_members_password_is_hashed_outside_the_admins_transaction(
    transactional_db, guest, teacher, monkeypatch
):
    seen, set_password = [], User.set_password

    def watched(user, password):
        seen.append(connection.in_atomic_block)
        set_password(user, password)

    monkeypatch.setattr(User, "set_password", watched)
    form = {"username": "ravi", "password1": PASSWORD, "password2": PASSWORD}
    assert guest.post(f"{USERS}add/", form | {"usable_password": "true"}).status_code == 302
    assert seen == [False]
    assert sign_in(Client(), "ravi").url == "/stats/"


def test_the_front_page_counts_players_and_games_by_the_sites_own_day(guest, settings):
    settings.TIME_ZONE = "Asia/Kolkata"
    early, late = Client(), Client()
    with at("2027-03-01 23:50", "Asia/Kolkata"):
        finish(early, start(early, board="meadow"))
        start(early, "/people/")
        start(late, "/together/")
    with at("2027-03-02 00:10", "Asia/Kolkata"):
        start(late)
        sign_up(late)
        today, yesterday, before, *_ = recent_activity()
        assert today == today._replace(players=1, games=1, finished=0, sign_ups=1)
        assert yesterday == yesterday._replace(players=2, games=3, finished=1, sign_ups=0)
        assert before[1:] == (0, 0, 0, 0)
        guest.force_login(User.objects.create_superuser("teacher"))
        assert "Mon 1 2 3 1 0" in text_of(guest.get("/admin/"))
