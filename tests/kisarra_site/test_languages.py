"""Who gets which language, and that no page keeps any English in another."""

from zoneinfo import available_timezones

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from game.accounts import services
from game.accounts.models import User
from game.mail.models import Letter
from tests.kisarra_site.access_table import LINKS, PAGES, rows_of
from tests.kisarra_site.test_access import request_of, routes, visitors  # noqa: F401
from tests.players import text_of
from tests.pseudo_locale import CODE, disguised, unmarked

TYPED = "player organizer rival quitter stranger spectator admin Newcomer Guest new@example.com"
TYPED += " Test match, Duel, Club, Cup, Dunes, Weekly, Welcome, Another, Good luck, Hello, map"
TESTS_OWN_GAME = "Sealed bids, First bid, Second bid, Gather ten coins, The highest total wins"
TESTS_OWN_GAME += ", Bid high, In two turns, Lead by ten, Make a bid, Ten coins, Short, extra"
TESTS_OWN_GAME += ", Turns played, has left the auction, Miser"
STAY_ENGLISH = ("api:root", "api-v1:api-root", "api:docs", "api:schema", "health", "metrics")
# It answers in the language that it was asked for.
STAY_ENGLISH += ("choose_language",)


def language_of(client, asked="en", path="/games/"):
    return client.get(path, headers={"Accept-Language": asked})["Content-Language"]


def choose(client, language, back="/games/"):
    return client.post(reverse("choose_language"), {"language": language, "next": back})


@pytest.mark.parametrize(
    ("asked", "given"),
    [("es-MX,en;q=0.5", "es"), ("ru", "ru"), ("fi,ru;q=0.2", "ru"), ("fi", "en")],
)
def test_the_browsers_language_is_the_default(platform, asked, given):
    assert language_of(Client(), asked) == given


def test_the_picker_overrides_the_browser_until_it_is_told_to_follow_it(platform):
    visitor = Client()
    assert choose(visitor, "ru").url == "/games/"
    assert language_of(visitor, "es") == "ru"
    choose(visitor, "")
    assert language_of(visitor, "es") == "es"


def test_the_picker_refuses_an_unknown_language_and_leads_to_no_other_site(platform):
    assert choose(Client(), "tlh").status_code == 400
    assert choose(Client(), "es", "https://elsewhere.example/").url == "/"


def test_an_accounts_choice_holds_in_its_other_browsers_and_for_nobody_else(log_in):
    choose(log_in("Ann"), "ru")
    assert language_of(log_in("Ann"), "es") == "ru"
    assert language_of(log_in("Bob"), "es") == "es"


def test_the_api_stays_english(platform):
    assert language_of(Client(), "ru", "/api/v1/docs") == "en"


def test_mail_is_in_the_language_of_its_readers_last_visit(log_in, pseudo):
    language_of(log_in("Ann"), CODE)
    language_of(log_in("Bob"), "en")
    services.set_email(User.objects.get(username="Ann"), "ann@example.com")
    assert Letter.objects.get().subject == disguised("Confirm your address for Kisarra")


def test_a_browser_keeps_the_scripts_catalogue_and_an_english_page_has_none(platform):
    assert "/words/" not in text_of(Client().get("/games/"))
    assert "/words/ru.js?" in text_of(Client().get("/games/", headers={"Accept-Language": "ru"}))
    assert "no-store" not in Client().get("/words/ru.js")["Cache-Control"]
    assert Client().get("/words/tlh.js").status_code == 404


def test_no_page_and_no_answer_to_a_form_has_unmarked_text(pseudo, visitors):  # noqa: F811
    world, by_name, found = visitors.world, routes(), {}
    names = [
        TYPED,
        TESTS_OWN_GAME,
        *world.secrets,
        *(zone.replace("_", " ") for zone in available_timezones()),
    ]
    for role in ("anonymous", "player", "organizer"):
        visitors.open_doors_for(role)
        for method, name in rows_of(PAGES) | rows_of(LINKS):
            client = Client(headers={"Accept-Language": CODE})
            with transaction.atomic():
                if role != "anonymous":
                    client.force_login(User.objects.get(pk=getattr(world, role).pk))
                request = request_of(method, by_name[name], world)
                answer = getattr(client, method.lower())(**request, follow=True)
                transaction.set_rollback(True)
            if answer["Content-Type"].startswith("text/html") and name not in STAY_ENGLISH:
                found |= dict.fromkeys(unmarked(text_of(answer), names), name)
    assert not found, "\n".join(f"{name}: {text}" for text, name in found.items())
