import re
from io import StringIO

import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.test import Client
from django.utils.html import strip_tags

from game.accounts import services, tokens
from game.accounts.models import Token
from game.privacy.services import erase
from tests.api.programs import refusal
from tests.players import text_of
from tests.privacy.downloading import downloaded

PAGE = "/accounts/tokens/"
UNAUTHORIZED = (401, "unauthorized", "Authorization")


@pytest.fixture
def ann(log_in):
    user = log_in("Ann").user
    user.set_password("open sesame")
    user.save()
    return log_in("Ann")


def make(browser, name="My bot", password="open sesame"):
    return text_of(browser.post(PAGE, {"name": name, "password": password}))


def me(secret):
    return Client().get("/api/v1/me", headers={"Authorization": f"bearer  {secret}"})


def test_a_token_is_shown_once_stored_hashed_and_dead_when_revoked(ann, log_in, worker):
    secret = re.search(r'value="(kisarra_[^"]+)"', make(ann))[1]
    token, export = Token.objects.get(), downloaded(ann, worker)
    assert me(secret).json() == {"name": "Ann", "program": False}
    assert secret not in text_of(ann.get(PAGE)) + export + str(vars(token))
    assert "My bot" in export
    assert token.digest not in export
    assert refusal(me(token.digest)) == UNAUTHORIZED
    log_in("Eve").post(f"{PAGE}{token.pk}/revoke/")
    assert me(secret).status_code == 200
    ann.post(f"{PAGE}{token.pk}/revoke/")
    assert refusal(me(secret)) == UNAUTHORIZED


def test_a_token_needs_the_password_a_new_name_and_room(ann):
    assert "not your password" in make(ann, password="guess")
    make(ann)
    assert "a token of that name" in make(ann)
    for number in range(1, tokens.MOST_TOKENS):
        tokens.issue(ann.user, str(number))
    assert "which is the limit" in make(ann, "One more")
    assert Token.objects.count() == tokens.MOST_TOKENS


def test_tokens_are_for_members(log_in):
    guest = log_in("Guest 1", is_guest=True)
    assert "Make token" in text_of(log_in("Ann").get(PAGE))
    assert "Make token" not in text_of(guest.get(PAGE))
    assert Client().get(PAGE).status_code == 302
    with pytest.raises(ValidationError):
        tokens.issue(guest.user, "Mine")


def test_a_token_stops_with_its_account(program):
    ann, ben = program("Ann"), program("Ben")
    services.suspend(ann.user)
    erase(ben.user)
    assert refusal(me(ann.token)) == refusal(me(ben.token)) == UNAUTHORIZED
    assert not Token.objects.exists()


def test_a_new_password_revokes_every_token(ann):
    secret = tokens.issue(ann.user, "Made by a thief")
    new = {"password1": "close sesame now", "password2": "close sesame now"}
    ann.post("/accounts/password/change/", {"oldpassword": "open sesame"} | new)
    assert refusal(me(secret)) == UNAUTHORIZED


def test_so_does_a_password_that_an_admin_sets(program, log_in, monkeypatch):
    ann, ben, cai = map(program, ("Ann", "Ben", "Cai"))
    admin = log_in("Root", is_staff=True, is_superuser=True)
    new = {"password1": "close sesame now", "password2": "close sesame now"}
    admin.post(f"/admin/accounts/user/{ann.user.pk}/password/", new)
    monkeypatch.setattr("getpass.getpass", lambda prompt: "close sesame now")
    call_command("changepassword", "Ben", stdout=StringIO())
    admin.post(f"/admin/accounts/user/{cai.user.pk}/change/", {"username": "Renamed"})
    assert refusal(me(ann.token)) == refusal(me(ben.token)) == UNAUTHORIZED
    assert me(cai.token).json()["name"] == "Renamed"


def test_an_account_is_marked_once_a_token_acts_for_it_and_stays_marked(
    start_match, program, log_in
):
    match, _, bens_tab = start_match("Ann", "Ben")
    ann, ben = program("Ann"), log_in("Ben")
    pages = [match.get_absolute_url(), f"/players/{ann.user.pk}/"]
    ann.get(f"/matches/{match.pk}/view")
    assert "(program)" not in bens_tab.refresh().text
    pages.append(f"/tables/{ann.post('/tables', {'game': 'sealed_bids'})['id']}/")
    ann.user.tokens.all().delete()
    assert [page for page in pages if "Ann (program)" not in strip_tags(ben.get(page).text)] == []
