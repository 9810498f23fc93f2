import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.contrib.auth.models import Permission
from django.test import Client

from game.accounts.models import User
from game.matches.house_rules import HouseRules
from tests.accounts.test_accounts import enter, sign_up
from tests.matches.timekeeping import DAY_A_TURN
from tests.players import text_of
from tests.realtime.test_sockets import socket_to

ACCOUNTS = "/admin/accounts/user/"


@pytest.fixture
def admin(log_in):
    return log_in("Root", is_staff=True, is_superuser=True)


def act(client, action, name):
    chosen = User.objects.get(username=name).pk
    answer = client.post(ACCOUNTS, {"action": action, "_selected_action": chosen}, follow=True)
    return text_of(answer)


def test_a_suspension_ends_every_session_even_after_it_is_lifted(admin):
    used, unused = Client(), Client()
    sign_up(used, "Ann")
    enter(unused, "Ann")
    assert "Ann is suspended" in act(admin, "suspend", "Ann")
    assert used.get("/accounts/settings/").status_code == 302
    assert "This account is suspended" in text_of(enter(Client(), "Ann"))
    assert ">Ann<" in text_of(admin.get(f"{ACCOUNTS}?standing=suspended&q=ANN"))
    assert ">Ann<" not in text_of(admin.get(f"{ACCOUNTS}?standing=active"))
    act(admin, "lift_suspension", "Ann")
    assert unused.get("/accounts/settings/").status_code == 302
    assert "Log out" in text_of(enter(unused, "Ann"))


def test_a_suspension_closes_all_of_the_accounts_sockets_and_nobody_elses(admin, start_match):
    match, ann, ben = start_match("Ann", "Ben")
    table = ann.client.post("/tables/new/", {"name": "Duel", "seats": 2}).url
    paths = (f"/ws/matches/{match.pk}/", "/ws/lobby/", f"/ws{table}")

    @async_to_sync
    async def run():
        anns = [socket_to(path, ann.client) for path in paths]
        bens = socket_to(paths[0], ben.client)
        for socket in (*anns, bens):
            await socket.connect(30)
            assert await socket.receive_from(30) == "changed"
        await sync_to_async(act)(admin, "suspend", "Ann")
        for socket in anns:
            assert (await socket.receive_output(30))["type"] == "websocket.close"
        await bens.send_to("ping")
        while (heard := await bens.receive_from(30)) != "pong":
            assert heard == "changed"
        again = socket_to(paths[0], ann.client)
        assert (await again.connect(30))[0] is False
        for socket in (*anns, bens, again):
            await socket.disconnect()

    run()


def test_nobody_suspends_themselves_and_a_moderator_has_no_hold_on_staff(admin, log_in):
    moderator = log_in("Mod", is_staff=True)
    moderator.user.user_permissions.add(Permission.objects.get(codename="change_user"))
    assert "cannot suspend Root" in act(admin, "suspend", "Root")
    assert "cannot suspend Root" in act(moderator, "suspend", "Root")
    assert moderator.get(f"{ACCOUNTS}{admin.user.pk}/password/").status_code == 403
    promotion = {"username": "Mod", "is_superuser": "on"}
    assert moderator.post(f"{ACCOUNTS}{moderator.user.pk}/change/", promotion).status_code == 302
    assert User.objects.get(is_superuser=True, is_active=True) == admin.user


def test_a_suspended_player_is_told_and_their_seat_and_role_pass_on(admin, start_match, log_in):
    rules = HouseRules(organizer=log_in("Ann").user, clock=DAY_A_TURN)
    match, ann, ben, _ = start_match("Ann", "Ben", "Cat", rules=rules)

    act(admin, "suspend", "Ann")

    assert "An admin has suspended your account" in text_of(ann.client.get(ann.url, follow=True))
    assert "suspended" not in text_of(ben.client.get("/lobby/")) + text_of(Client().get("/"))
    assert [seat.resigned for seat in match.seats.all()] == [True, False, False]
    assert "resigned" in ben.refresh().text
    assert ben.post("pause/").status_code == 200


def test_the_clean_up_passes_on_what_a_suspended_account_still_holds(start_match, log_in, worker):
    rules = HouseRules(organizer=log_in("Ann").user)
    match, _, _ = start_match("Ben", "Cat", rules=rules)
    User.objects.filter(username="Ann").update(is_active=False)

    worker.do(("privacy.clean_up", []))

    match.refresh_from_db()
    assert match.organizer.username == "Ben"


def test_a_guest_whose_suspension_is_lifted_is_back_in_their_browser(admin, client):
    client.post("/play/")
    name = User.objects.get(is_guest=True).username

    act(admin, "suspend", name)
    assert client.get("/accounts/settings/").status_code == 302
    act(admin, "lift_suspension", name)

    assert client.get("/accounts/settings/").status_code == 200


def test_an_admin_cannot_set_the_password_of_somebody_whom_they_are_playing(admin, start_match):
    _, own, ann = start_match("Root", "Ann")
    page = f"{ACCOUNTS}{ann.client.user.pk}/password/"
    fields = {"password1": "dunes at dawn", "password2": "dunes at dawn", "usable_password": "true"}

    assert "Another admin must" in text_of(admin.post(page, fields, follow=True))
    assert ann.get().status_code == 200
    own.post("resign/")
    admin.post(page, fields)
    assert "Log out" in text_of(enter(Client(), "Ann", "dunes at dawn"))
