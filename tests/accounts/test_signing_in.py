import re

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from tests.accounts.conftest import PASSWORD, sign_in, sign_up
from tests.playing import start, text_of


@pytest.mark.parametrize(("name", "other_case"), [("Asha", "aSHA"), ("Émile", "éMILE")])
def test_names_are_case_insensitive(guest, name, other_case):
    sign_up(guest, name)
    assert "already exists" in text_of(sign_up(Client(), other_case))
    assert sign_in(Client(), other_case).url == "/stats/"


@pytest.mark.parametrize("name", ["अनु", "கவிதா", "小明", "o.k_4-a"])
def test_a_name_may_be_in_any_script(guest, name):
    sign_up(guest, name)
    assert sign_in(Client(), name).url == "/stats/"


@pytest.mark.parametrize("name", ["two words", "<b>", "a\u202eb"])
def test_a_name_with_other_signs_is_refused(guest, name):
    assert "A name is one word" in text_of(sign_up(guest, name))


def test_changepassword_finds_a_name_in_any_case(db, monkeypatch):
    User.objects.create_superuser("Teacher", password="forgotten")
    monkeypatch.setattr("getpass.getpass", lambda prompt: PASSWORD)
    call_command("changepassword", "Teacher")
    assert sign_in(Client(), "teacher").status_code == 302


def test_the_admins_door_warns_a_guest_that_their_games_will_move(guest):
    assert "move into" not in text_of(guest.get("/admin/login/"))
    start(guest)
    assert "move into" in text_of(guest.get("/admin/login/"))


def test_an_admin_made_with_capitals_can_sign_in_at_both_doors(guest):
    User.objects.create_superuser("Teacher", password=PASSWORD)
    assert sign_in(Client(), "Teacher").status_code == 302
    assert (
        guest.post("/admin/login/", {"username": "TEACHER", "password": PASSWORD}).status_code
        == 302
    )
    assert guest.get("/admin/").status_code == 200


def test_a_player_cannot_enter_the_admin(member, guest):
    assert (
        guest.post("/admin/login/", {"username": "asha", "password": PASSWORD}).status_code == 200
    )
    assert member.get("/admin/").status_code == 302


def test_failed_tries_at_either_door_lock_both(guest):
    User.objects.create_superuser("teacher", password=PASSWORD)
    for _ in range(3):
        sign_in(guest, "teacher", "wrong")
        guest.post("/admin/login/", {"username": "teacher", "password": "wrong"})
    at_the_admin = guest.post("/admin/login/", {"username": "teacher", "password": PASSWORD})
    assert "Too many failed" in text_of(at_the_admin)
    assert "Too many failed" in text_of(sign_in(guest, "teacher"))


def test_a_class_of_40_can_sign_up_from_one_address(db):
    assert {sign_up(Client(), f"pupil{number}").status_code for number in range(40)} == {302}


def test_a_password_can_be_changed(member):
    form = {"oldpassword": PASSWORD, "password1": "lotus-ladder", "password2": "lotus-ladder"}
    member.post("/accounts/password/change/", form)
    assert sign_in(Client()).status_code == 200
    assert sign_in(Client(), password="lotus-ladder").status_code == 302


def test_a_password_can_be_reset_by_email(guest, mailoutbox):
    sign_up(Client(), email="home@example.org")
    assert mailoutbox == []
    guest.post("/accounts/password/reset/", {"email": "Home@example.org"})
    form_page = guest.get(re.search(r"http://\S+/key/\S+", mailoutbox[0].body)[0]).url
    guest.post(form_page, {"password1": "lotus-ladder", "password2": "lotus-ladder"})
    assert sign_in(Client(), password="lotus-ladder").status_code == 302


def test_changing_the_email_takes_the_password_and_retires_the_old_one(guest, mailoutbox):
    sign_up(guest, email="old@example.org")
    refused = guest.post("/accounts/email/", {"email": "new@example.org", "password": "wrong"})
    assert "not your password" in text_of(refused)
    guest.post("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})
    for address in ("old@example.org", "new@example.org"):
        Client().post("/accounts/password/reset/", {"email": address})
    assert [mail.to for mail in mailoutbox] == [["new@example.org"]]


@pytest.mark.parametrize("page", ["", "email/", "delete/", "password/change/"])
def test_account_pages_are_for_members(member, guest, page):
    assert member.get(f"/accounts/{page}").status_code == 200
    assert guest.get(f"/accounts/{page}").url.startswith("/accounts/login/")
