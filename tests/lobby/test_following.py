"""Open pages hear of what happens to an account, and of what it is offered."""

from functools import partial

import pytest

from game.privacy.services import erase
from tests.chat.talking import talkers
from tests.lobby.tables import HTMX, act, open_table
from tests.players import text_of
from tests.progression.playing import grant
from tests.realtime.test_sockets import heard

SOCKET, OWN = "/ws/account/", "/own-account/"


@pytest.fixture
def rename(log_in):
    admin = log_in("Root", is_staff=True, is_superuser=True)
    return lambda user, name: admin.post(
        f"/admin/accounts/user/{user.pk}/change/", {"username": name}
    )


def test_a_grant_reaches_its_accounts_pages_and_nobody_elses(ann, log_in):
    before = ann.get(OWN).json()["stamp"]

    assert heard(SOCKET, ann, lambda: grant("Ann", 5)) == ["changed"]
    assert heard(SOCKET, log_in("Ben"), lambda: grant("Ann", 5)) == []

    stamp = ann.get(OWN).json()["stamp"]
    assert stamp != before
    assert f'data-account-stamp="{stamp}"' in text_of(ann.get("/store/"))


def test_an_invitation_and_its_withdrawal_reach_the_invited(ann, log_in):
    ben, table = log_in("Ben"), open_table(ann)
    for action, count in (("invite", 1), ("remove-player", 0), ("invite", 1), ("cancel", 0)):
        assert heard(SOCKET, ben, partial(act, ann, table, action, name="Ben", player=ben.user.pk))
        assert ben.get(OWN).json()["invitations"] == count


@pytest.mark.parametrize("change", ["renamed", "deleted"])
def test_a_new_name_reaches_the_other_players_match_and_chat(start_match, rename, change):
    match, ann, ben = start_match("Ann", "Ben")
    speaker, reader = talkers(match, ann, ben)
    speaker.say("Farewell")
    ann.post("resign/")
    assert ["Ann" in page for page in (ben.refresh().text, reader.log())] == [True, True]
    user = ann.client.user
    action = partial(rename, user, "Bea") if change == "renamed" else partial(erase, user)

    assert {"changed", "chat"} <= set(heard(f"/ws/matches/{match.pk}/", ben.client, action))
    assert "Ann" not in ben.refresh().text + reader.log()


def test_a_new_name_reaches_an_open_tables_title(ann, log_in, rename):
    ben, table = log_in("Ben"), open_table(ann, name="")

    assert heard(f"/ws{table}", ben, partial(rename, ann.user, "Bea"))
    assert "<title>Bea's table" in text_of(ben.get(f"{table}?part=title", headers=HTMX))
    assert heard(SOCKET, ann, partial(rename, ann.user, "Cleo"))
    assert ann.get(OWN).json()["name"] == "Cleo"


def test_a_page_learns_that_its_account_is_deleted(ann):
    erase(ann.user)

    assert ann.get(OWN).json() is None
    assert "Your account has been deleted" in text_of(ann.get("/lobby/"))
