from game.engine import codec
from game.matches.models import Orders
from tests.players import Tab, refusal_of, text_of


def draft(tab):
    return tab.get("scene/").json()["draft"]


def test_a_draft_starts_as_the_default_orders_and_follows_the_player(start_match, log_in):
    _, ann, _ = start_match("Ann", "Ben")
    assert draft(ann) == {"bid": 0, "note": "", "resign": False}
    assert ann.edit(bid=4).status_code == 200
    assert ann.edit(note="later").status_code == 200
    assert draft(Tab(log_in("Ann"), ann.url)) == {"bid": 4, "note": "later", "resign": False}


def test_an_illegal_edit_names_its_cause_and_keeps_the_draft(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    ann.edit(bid=4)
    refused = ann.edit(bid=10)
    assert (refused.status_code, refusal_of(refused)) == (422, "bid: the highest bid is 9")
    assert draft(ann)["bid"] == 4


def test_a_stale_tab_can_neither_overwrite_nor_send_newer_work(start_match, log_in):
    _, ann, _ = start_match("Ann", "Ben")
    editor, sender = Tab(log_in("Ann"), ann.url), Tab(log_in("Ann"), ann.url)
    ann.edit(bid=7)
    for tab, refused in ((editor, editor.edit(bid=1)), (sender, sender.send())):
        assert refused.status_code == 409
        assert "another tab" in refusal_of(refused)
        assert tab.revision == ann.revision
    assert draft(ann)["bid"] == 7
    assert ann.get("scene/").json()["editable"]


def test_sent_orders_change_only_after_a_take_back(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben")
    ann.edit(bid=2)
    assert "Take back" in text_of(ann.send())
    assert "Take them back" in refusal_of(ann.edit(bid=3))
    assert "Send orders" in text_of(ann.take_back())
    ben.send()
    assert not worker.queue
    ann.edit(bid=5)
    ann.send()
    worker.run_all()
    assert ann.get("replays/1/").json()["played"]["bid"] == 5


def test_a_closed_step_refuses_a_take_back_and_plays_what_was_sent(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben")
    ann.edit(bid=2)
    ann.send()
    ben.send()
    assert "Too late" in refusal_of(ann.take_back())
    worker.run_all()
    assert ann.get("replays/1/").json()["played"]["bid"] == 2


def test_a_seat_that_is_not_awaited_has_no_draft(start_match, worker):
    _, ann, ben = start_match("Ann", "Ben", one_at_a_time=True)
    assert draft(ben) is None
    assert "Send orders" not in ben.text
    assert "does not wait" in refusal_of(ben.send())
    ann.send()
    worker.run_all()
    assert "Send orders" in ben.refresh().text
    assert draft(ann) is None


def test_a_request_must_name_its_step(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    for step in ("", "soon", "9" * 30):
        refused = ann.post("send/", step=step)
        assert refused.status_code == 400
        assert "step" in refusal_of(refused)
    assert not Orders.objects.exclude(sent_at=None).exists()


def test_an_oversized_edit_is_refused_unread(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    refused = ann.edit(note="x" * 2_000_000)
    assert refused.status_code == 413
    assert "1.0\xa0MB" in refusal_of(refused)
    assert draft(ann)["note"] == ""


def test_a_draft_that_newer_rules_refuse_does_not_break_the_page(start_match):
    _, ann, _ = start_match("Ann", "Ben")
    Orders.objects.update(data=codec.pack({"bid": 99}))
    assert ann.get().status_code == 200
    assert draft(ann)["bid"] == 0
    assert "saved draft invalid" in ann.refresh().text
    ann.edit(bid=1)
    assert "saved draft invalid" not in ann.text
