"""Who is in a club, what outsiders see of it, and what it keeps."""

import csv
import io

import pytest
from django.test import Client

from game.accounts.models import User
from game.accounts.services import suspend
from game.clubs.models import Club, Competition, Membership
from game.clubs.services import clubs, rounds
from game.lobby.models import Table
from game.matches.errors import ConflictError
from game.privacy.services import erase
from tests.api.programs import Program, refusal
from tests.clubs.seasons import found, said
from tests.players import at_once, text_of
from tests.privacy.downloading import downloaded
from tests.privacy.test_no_trace import tables_holding
from tests.realtime.test_sockets import is_let_in


def roles(club):
    return dict(club.memberships.values_list("user__username", "role"))


def set_role(client, club, other, role):
    fields = {"person": other.user.pk, "role": role}
    return said(client.post(f"{club.get_absolute_url()}role/", fields))


def test_a_private_club_shows_outsiders_nothing_and_a_public_one_its_competitions(season, log_in):
    league, eve = season("Ann", "Ben"), log_in("Eve")
    league.play_out({"Ann": 1, "Ben": 0})
    club, trophies = league.club, f"/clubs/trophies/{league.organizer.user.pk}/"
    own_pages = [club.get_absolute_url(), league.url, f"{league.url}results.csv"]
    lists = ["/clubs/", "/lobby/", trophies, f"/players/{league.organizer.user.pk}/"]
    assert {eve.get(url).status_code for url in own_pages} == {404}
    assert not any(is_let_in(f"/ws{url}", eve) for url in own_pages[:2])
    for url in lists:
        page = eve.get(url)
        assert page.status_code == 200
        assert "Dune Rats" not in text_of(page)
        assert "League" not in text_of(page)
    assert Program(eve.user).get("/competitions") == {"competitions": []}

    Club.objects.update(public=True)
    assert {eve.get(url).status_code for url in own_pages} == {200}
    assert "League" in text_of(eve.get(trophies))
    assert not any(str(club.join_key) in text_of(eve.get(url)) for url in own_pages)


def test_a_replaced_link_stops_working(log_in):
    ann = log_in("Ann")
    club = found(ann)
    ann.post(f"{club.get_absolute_url()}link/")
    assert log_in("Ben").post(club.join_url).status_code == 404
    log_in("Ben").post(Club.objects.get().join_url)
    assert roles(club) == {"Ann": "owner", "Ben": "member"}


def test_approval_admits_and_enters_and_the_removed_must_ask_again(season):
    league = season("Ann", places=4)
    Club.objects.update(by_approval=True)
    assert "You have asked to join" in league.enter("Ben")
    ben = league.people["Ben"]
    assert ben.get(league.url).status_code == 404
    set_role(league.organizer, league.club, ben, "member")
    assert set(league.places()) == {"Ann", "Ben"}
    set_role(league.organizer, league.club, ben, "removed")
    assert set(league.places()) == {"Ann"}
    Club.objects.update(by_approval=False)
    assert "You have asked to join" in league.enter("Ben")


def test_only_owners_appoint_and_a_club_always_has_one(log_in):
    ann, ben, cai = map(log_in, ("Ann", "Ben", "Cai"))
    club = found(ann)
    for client in (cai, ben):
        client.post(club.join_url)
    assert "does not allow" in set_role(ben, club, cai, "removed")
    set_role(ann, club, ben, "organizer")
    assert "Only an owner" in set_role(ben, club, cai, "organizer")
    assert "Only an owner" in set_role(ben, club, ann, "removed")
    assert "needs an owner" in set_role(ann, club, ann, "member")
    ann.post(f"{club.get_absolute_url()}leave/")
    assert roles(club) == {"Ben": "owner", "Cai": "member"}
    for client in (ben, cai):
        client.post(f"{club.get_absolute_url()}leave/")
    assert not Club.objects.exists()


def test_racing_people_share_no_last_place(season, log_in, monkeypatch):
    league = season("Ann", places=2)
    monkeypatch.setattr(clubs, "MOST_MEMBERS", 3)
    people = [log_in(name) for name in ("Ben", "Cai", "Dee")]
    at_once(*[lambda client=client: client.post(league.link) for client in people])
    assert (Membership.objects.count(), league.competition.entries.count()) == (3, 2)


def test_a_guest_keeps_the_club_and_the_entry_on_logging_in(season):
    league, guest = season("Ann", places=3), Client()
    User.objects.create_user("Ben", password="a long password")
    guest.post(league.link)
    guest.post("/accounts/login/", {"login": "Ben", "password": "a long password"})
    assert roles(league.club) == {"Ann": "owner", "Ben": "member"}
    assert set(league.places()) == {"Ann", "Ben"}


def test_the_removed_do_not_get_back_in_as_a_guest(season, log_in):
    league, guest = season("Ann", places=3), Client()
    ben = User.objects.create_user("Ben", password="a long password")
    league.club.memberships.create(user=ben, role="removed")
    guest.post(league.link)
    guest.post("/accounts/login/", {"login": "Ben", "password": "a long password"})
    assert (roles(league.club)["Ben"], set(league.places())) == ("removed", {"Ann"})


def test_a_suspended_owner_leaves_somebody_in_charge(season):
    league = season("Ann", "Ben", "Cai")
    suspend(league.organizer.user)
    assert roles(league.club) == {"Ann": "owner", "Ben": "owner", "Cai": "member"}


def test_saved_rules_open_a_table_that_only_the_club_lists(season, log_in):
    league = season("Ann", "Ben", places=3)
    url, ben = league.club.get_absolute_url(), league.people["Ben"]
    league.organizer.post(f"{url}rules/", {"name": "Blitz", "seats": 3, "settings-turns": 2})
    asked = {"item": league.club.saved_rules.get().pk, "ticket": league.club.pk}
    assert ben.post(f"{url}table/", asked).url == ben.post(f"{url}table/", asked).url
    table = Table.objects.get()
    assert (table.host, table.size, table.settings["turns"]) == (ben.user, 3, 2)
    assert table.get_absolute_url() in text_of(league.organizer.get(url))
    assert table.get_absolute_url() not in text_of(log_in("Eve").get("/lobby/"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"places": 33}, "at most 32 places"),
        ({"places": 257, "format": "swiss"}, "less than or equal to 256"),
        ({"clock-kind": "none"}, "valid choice"),
        ({"rated": "on", "fill_with": "easy"}, "takes no bots"),
        ({"starts_at": "2001-01-01T10:00"}, "a time to come"),
        ({"starts_at": "9999-12-31T23:59", "zone": "America/Lima"}, "a time to come"),
    ],
)
def test_a_bad_competition_is_refused_with_its_cause(log_in, fields, cause):
    usual = {"name": "Kept", "format": "round_robin", "places": 4, "settings-turns": 1}
    page = text_of(log_in("Ann").post("/competitions/new/", usual | fields))
    assert cause in page
    assert 'value="Kept"' in page
    assert not Competition.objects.exists()


@pytest.mark.parametrize("chosen", [{"endless": True}, {"rigged": True}])
def test_settings_that_fix_the_winner_or_have_none_are_refused(platform, chosen):
    with pytest.raises(ConflictError, match="either side can win"):
        rounds.check_playable("sealed_bids", chosen)


def test_names_stay_text_in_the_csv(season):
    names = ("Жанна", "+1", "-2", "@Sum", "007")
    league = season(*names)
    league.play_out(dict(zip(names, range(9, 0, -1), strict=False)))
    files = {}
    for name in ("standings", "results"):
        content = league.organizer.get(f"{league.url}{name}.csv").content
        assert content.startswith(b"\xef\xbb\xbf")
        files[name] = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    written = ["Жанна", "'+1", "'-2", "'@Sum", "'007"]
    assert [(row["player"], row["points"]) for row in files["standings"]] == list(
        zip(written, "43210", strict=True)
    )
    assert {row[side] for row in files["results"] for side in ("first", "second")} == set(written)


def test_a_download_holds_the_clubs_and_a_deletion_leaves_no_name(season, worker):
    league = season("Zelda", "Ben", "Cai", name="Zelda cup")
    url = league.club.get_absolute_url()
    league.organizer.post(f"{url}settings/", {"name": "Friends of Zelda"})
    league.organizer.post(f"{url}announce/", {"text": "Kumquats for all"})
    league.play_out({"Zelda": 1, "Ben": 0, "Cai": 0})
    league.correct(league.competition.fixtures.first(), "neither", "Persimmon")
    file = str(downloaded(league.organizer, worker))
    assert all(text in file for text in ("Friends of Zelda", "Zelda cup", "Kumquats", "Persimmon"))
    erase(league.organizer.user)
    worker.run_all()
    assert tables_holding("Zelda", "Kumquats", "Persimmon") == set()
    assert roles(league.club) == {"Ben": "owner", "Cai": "member"}
    assert "Former player" in text_of(league.people["Ben"].get(league.url))


def test_a_program_reads_enters_and_withdraws(season, log_in):
    league, ben = season("Ann", places=2), log_in("Ben")
    program, path = Program(ben.user), league.url.rstrip("/")
    assert refusal(program.call("POST", f"{path}/enter"))[0] == 404
    ben.post(league.club.join_url)
    [listed] = program.get("/competitions")["competitions"]
    assert (listed["club"], listed["entered"]) == ("Dune Rats", False)
    entry = program.post(f"{path}/enter")["my_entry"]
    league.waiting()
    [fixture] = program.get(path)["fixtures"]
    assert fixture["second"] == entry
    assert program.get(f"/matches/{fixture['match']}")["my_seat"] == 1
    program.post(f"{path}/withdraw")
    league.waiting()
    ended = program.get(path)
    assert (ended["status"], ended["standings"][0]["name"]) == ("finished", "Ann")
