import pytest

from game.lobby.models import Table
from tests.lobby.tables import act, open_table
from tests.realtime.test_sockets import heard

TABLES = "/admin/lobby/table/"


@pytest.fixture
def admin(log_in):
    return log_in("Root", is_staff=True, is_superuser=True)


def delete_one(admin, table_id):
    return admin.post(f"{TABLES}{table_id}/delete/", {"post": "yes"})


def delete_chosen(admin, table_id):
    fields = {"action": "delete_selected", "_selected_action": table_id, "post": "yes"}
    return admin.post(TABLES, fields)


@pytest.mark.parametrize("delete", [delete_one, delete_chosen])
def test_the_players_hear_at_once_that_an_admin_has_closed_their_table(ann, admin, delete):
    table, table_id = open_table(ann), Table.objects.get().pk
    assert heard(f"/ws{table}", ann, lambda: delete(admin, table_id)) == ["changed"]
    assert not Table.objects.exists()


@pytest.mark.parametrize("delete", [delete_one, delete_chosen])
def test_a_table_whose_match_has_started_stays(ann, admin, delete):
    table = open_table(ann)
    act(ann, table, "add-bot", seat=1, level="easy")
    act(ann, table, "start")
    assert delete(admin, Table.objects.get().pk).status_code == 403
    assert Table.objects.exists()


def test_tables_are_filtered_by_what_is_on_offer_and_not_by_their_map(ann, admin):
    open_table(ann)
    offered = "game=sealed_bids&visibility__exact=public&rated__exact=0&match__isempty=1"
    assert admin.get(f"{TABLES}?{offered}").context["cl"].result_count == 1
    assert admin.get(f"{TABLES}?map__icontains=b").status_code == 400
