import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation

from game.accounts.adapter import AccountAdapter
from game.accounts.models import User
from game.engine.ruleset import BOT_LEVELS
from game.lobby.models import Table
from game.matches.models import BOT_NAMES, Match
from tests.players import Tab, text_of

pytestmark = pytest.mark.usefixtures("platform")

PASSWORD = "dunes at dusk"


def sign_up(client, name, **more):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", fields | more)


def enter(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password}, follow=True)


@pytest.mark.parametrize("name", ["Ann O'Neil", "Жанна", "李", "हिन्दी", "علی\u200cرضا"])
def test_a_name_in_any_script_signs_up_logs_in_and_shows_as_typed(name):
    assert sign_up(Client(), name).url == "/lobby/"
    assert f">{name}</bdi>" in text_of(enter(Client(), name))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ЖАННА", "taken"),
        ("Жан\u200dна", "taken"),
        ("Жан\u034fна\ufe0f", "taken"),
        ("Жанна\u3164", "cannot contain"),
        ("Guest\U000e0100 7", "guests and bots"),
        ("<b>", "cannot contain '<'"),
        ("a\u202eb", "cannot contain"),
        ("...", "at least one letter"),
        ("Guest 7", "guests and bots"),
        ("Hard Bot", "guests and bots"),
        ("Exjugador", "the site's own"),
        ("Легкий бот", "the site's own"),
        ("x" * 31, "at most 30"),
    ],
)
def test_a_refused_name_gets_its_cause(name, cause):
    sign_up(Client(), "Жанна")
    assert cause in text_of(sign_up(Client(), name))
    assert User.objects.count() == 1


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_nobody_can_pass_for_a_bot_in_any_language(language):
    with translation.override(language):
        names = [f"{BOT_NAMES[level]} 2" for level in BOT_LEVELS]
    assert [sign_up(Client(), name).status_code for name in names] == [200] * len(names)
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("name", "typed"), [("Жанна", "жанна"), ("Ann Lee", "ann  lee"), ("علی\u200cرضا", "علیرضا")]
)
def test_a_name_logs_in_however_it_is_typed_if_sign_up_counts_that_as_the_same(name, typed):
    sign_up(Client(), name)
    assert f">{name}</bdi>" in text_of(enter(Client(), typed))


def test_a_name_taken_after_the_forms_check_is_refused_plainly(monkeypatch):
    sign_up(Client(), "Ann")
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name, shallow=False: name)
    assert "taken" in text_of(sign_up(Client(), "ANN"))


def test_a_changed_password_replaces_the_old_one(client):
    sign_up(client, "Ann")
    assert client.get("/accounts/password/change/").status_code == 200
    change = {"oldpassword": PASSWORD, "password1": "a new mirage", "password2": "a new mirage"}
    assert client.post("/accounts/password/change/", change).url == "/lobby/"
    client.post("/accounts/logout/")
    assert "not correct" in text_of(enter(client, "Ann"))
    assert "Log out" in text_of(enter(client, "Ann", "a new mirage"))


def test_a_switched_off_account_is_told_so(client):
    sign_up(Client(), "Ann")
    User.objects.update(is_active=False)
    assert "switched off" in text_of(enter(client, "Ann"))


def test_guessing_passwords_is_limited(client):
    sign_up(Client(), "Ann")
    for joiners in range(5):
        enter(client, "Ann" + "\u200d" * joiners, "a guess")
    assert "Too many failed" in text_of(enter(client, "Ann"))


def test_a_guest_has_no_password_to_change(client):
    client.post("/play/")
    assert client.get("/accounts/password/change/").url == "/accounts/signup/"


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guest_keeps_matches_drafts_and_tables_in_an_account(client, has_account):
    tab = Tab(client, client.post("/play/").url)
    tab.edit(bid=8)
    client.post("/tables/new/", {"name": "Duel", "seats": 2})
    assert client.get("/accounts/signup/").status_code == 200
    if has_account:
        sign_up(Client(), "Ann")
        enter(client, "Ann")
    else:
        sign_up(client, "Ann")

    elsewhere = Client()
    enter(elsewhere, "Ann")
    assert Tab(elsewhere, tab.url).get("scene/").json()["draft"]["bid"] == 8
    table = Table.objects.get()
    assert table.host == table.chairs.get().user == User.objects.get()


def test_logging_in_never_puts_one_account_in_two_seats(client, worker):
    ann = Client()
    sign_up(ann, "Ann")
    started, waiting = (ann.post("/tables/new/", {"name": n, "seats": 2}).url for n in "AB")
    client.post(f"{started}join/")
    client.post(f"{waiting}join/")
    tab = Tab(ann, ann.post(f"{started}start/").url)

    told = text_of(enter(client, "Ann"))
    assert "a bot has the guest's seat" in told
    assert "the guest's seat is free again" in told
    assert [seat.bot_level for seat in Match.objects.get().seats.all()] == ["", "normal"]
    assert Table.objects.get(match=None).chairs.count() == 1
    tab.send()
    worker.run_all()
    assert tab.refresh().step == 2


def test_switching_accounts_moves_nothing(start_match):
    sign_up(Client(), "Ben")
    _, ann = start_match("Ann", "easy")
    enter(ann.client, "Ben")
    assert ann.get().status_code == 404


def test_signing_up_leads_back_to_this_site_only():
    assert sign_up(Client(), "Ann", next="/tables/new/").url == "/tables/new/"
    assert sign_up(Client(), "Ben", next="https://elsewhere.example/").url == "/lobby/"


@pytest.mark.parametrize("way_back", ["http://[", "nowhere", "lobby:table"])
def test_a_way_back_that_is_no_address_is_ignored(log_in, way_back):
    pages = [f"/accounts/{page}/" for page in ("login", "signup", "logout", "password/reset")]
    for visitor in (log_in("Ann"), Client(), log_in("Root", is_staff=True)):
        for page in pages:
            assert visitor.get(page, {"next": way_back}, follow=True).status_code == 200
        assert visitor.get("/admin/login/", {"next": way_back}).status_code in (302, 403)


def test_an_admin_adds_an_account_unless_its_name_is_taken(log_in):
    admin = log_in("Root", is_staff=True, is_superuser=True)

    def add(name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return text_of(admin.post("/admin/accounts/user/add/", fields, follow=True))

    assert "added successfully" in add("Жанна")
    for name in ("Root", "root", "жанна"):
        assert "That name is taken" in add(name)
    assert User.objects.count() == 2


@pytest.mark.parametrize(
    ("held", "imitation"),
    [
        ("Alice", "Alic\u0435"),
        ("Alice", "\u0410lice"),
        ("ALICE", "alic\u0435"),
        ("Alice", "AIice"),
        ("Bob", "B0b"),
        ("Bob", "\u0392\u03bfb"),
        ("Tom", "Torn"),
        ("Zoë", "Zo\u0451"),
        ("Сара", "Capa"),
        ("Жанна", "Ж\x61нна"),
    ],
)
def test_a_look_alike_of_a_players_name_is_refused(held, imitation):
    sign_up(Client(), held)
    assert "looks too much like" in text_of(sign_up(Client(), imitation))


@pytest.mark.parametrize(
    "name", ["admin", "ADMIN 2", "\u0430dmin", "Moderator_", "Gu\u0435st 7", "Hard b\u043et"]
)
def test_a_name_that_could_be_the_sites_own_is_refused(name):
    assert "the site's own" in text_of(sign_up(Client(), name))


def test_different_names_in_many_scripts_stand_side_by_side():
    names = [
        "Ann",
        "Anna",
        "Анна",
        "Άννα",
        "Zoe",
        "Zoë",
        "李明",
        "李朋",
        "さくら",
        "민준",
        "שרה",
        "سارة",
    ]
    for name in (*names, "Player 1", "Player 2", "Admiral", "DJ Жанна", "Robot"):
        assert sign_up(Client(), name).status_code == 302, name


def test_an_admin_may_be_called_admin_and_cannot_rename_anyone_to_a_look_alike(log_in):
    admin, ann = log_in("admin", is_staff=True, is_superuser=True), log_in("Ann")
    change = f"/admin/accounts/user/{ann.user.pk}/change/"
    assert "looks too much like" in text_of(admin.post(change, {"username": "\u0430dmin"}))
    User.objects.create(username="\u0410nn")
    assert admin.post(change, {"username": "Ann", "is_program": "on"}).status_code == 302
