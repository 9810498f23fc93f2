"""Open pages follow the account, in a browser."""

import re
import subprocess
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.staging import Staged
from tests.server import KISARRA, ROOT

SHUT_OUT = "WebSocket|40[34]"
OVERFLOWS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


def make_admin(server, name):
    code = f"User.objects.filter(username={name!r}).update(is_staff=True, is_superuser=True)"
    command = [*KISARRA, "shell", "-c", code, "--data-dir", server.data]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)


def post(page, url, **fields):
    token = next(each["value"] for each in page.context.cookies() if "csrf" in each["name"])
    answer = page.request.post(url, form=fields | {"csrfmiddlewaretoken": token})
    assert answer.ok
    return answer


def test_a_grant_a_new_name_an_invitation_and_a_suspension_reach_open_pages(server, new_page):
    match = Staged(server, "flanks", ["Root", "Ann"])
    root, board = match.open(new_page()), match.open(new_page(390, 664, tolerate=SHUT_OUT), 1)
    admin_name, name = root.locator("#match-seats bdi").all_inner_texts()
    make_admin(server, admin_name)
    store = board.context.new_page()
    store.goto(f"{server.url}/store/")
    ann = store.get_by_text("My profile").get_attribute("href").split("/")[2]
    admin = f"{server.url}/admin"

    post(
        root,
        f"{admin}/progression/entry/add/",
        account=name,
        amount=7,
        reason="Prize",
        form_key=str(uuid4()),
    )
    expect(store.locator("#balance")).to_have_text("7")
    expect(store.get_by_role("button", name="Buy level 1 of Stargate")).to_be_enabled()

    post(root, f"{admin}/accounts/user/{ann}/change/", username="Bea")
    expect(store.locator("summary")).to_have_text("Bea")
    expect(root.locator("#chat-to")).to_contain_text("Bea")

    table = post(root, f"{server.url}/tables/new/", seats=2).url
    post(root, f"{table}invite/", name="Bea")
    expect(store.get_by_role("link", name="1 invitation")).to_be_visible()

    post(root, f"{admin}/accounts/user/", action="suspend", _selected_action=ann)
    for page in (board, store):
        expect(page.get_by_role("alert")).to_contain_text("An admin has suspended your account")
    expect(root.locator("#match-seats")).to_contain_text("resigned")


def test_a_rematch_is_offered_to_a_player_who_has_closed_the_results(server, new_page):
    match = Staged(server, "flanks", ["Ann", "Ben"])
    ann, ben = match.open(new_page()), match.open(new_page(390, 664), 1)
    post(ann, f"{match.url}end/")
    ben.get_by_role("dialog").get_by_role("button", name="Close").click()

    ann.get_by_role("button", name="Rematch").click()
    expect(ben.get_by_role("button", name="See the offer")).to_be_visible()
    ben.get_by_role("button", name="See the offer").click()
    expect(ben.get_by_role("button", name="Accept the rematch")).to_be_visible()

    ann.on("dialog", lambda question: question.accept())
    ann.get_by_role("button", name="Cancel table").click()
    expect(ben.get_by_role("button", name="Rematch", exact=True)).to_be_visible()


def test_a_waiting_substitute_hears_that_the_players_agree(server, new_page, serious_findings):
    match = Staged(server, "flanks", ["Ann", "Ben"])
    ann, ben = match.open(new_page()), match.open(new_page(390, 664), 1)
    post(ann, f"{match.url}invite/", seat=1)
    link = re.search(r"/matches/substitute/[\w-]+/", ann.request.get(f"{match.url}table/").text())[
        0
    ]
    guest = new_page(390, 664)
    guest.goto(server.url + link)

    guest.get_by_role("button", name="Ask for the seat as a guest").click()
    expect(guest.get_by_text("The players have been asked")).to_be_visible()
    assert serious_findings(guest) == []
    expect(ben.get_by_role("button", name="Agree")).to_be_visible()
    ben.get_by_role("button", name="Agree").click()

    expect(guest.get_by_role("button", name="Take the seat")).to_be_visible()


def test_a_table_does_not_scroll_sideways_at_320_px(server, new_page):
    host, other = new_page(320, 568), new_page(320, 568)
    host.goto(f"{server.url}/tables/new/?game=kisarra")
    assert not host.evaluate(OVERFLOWS)
    table = post(host, host.url, seats=4, name="W" * 60).url
    other.goto(table)
    other.get_by_role("button", name="Join as a guest").click()
    expect(other.get_by_role("button", name="Leave table")).to_be_visible()
    post(host, f"{table}map/roll/")
    host.goto(table)

    assert [page.evaluate(OVERFLOWS) for page in (host, other)] == [False, False]
