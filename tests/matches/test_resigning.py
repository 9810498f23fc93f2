import json

from game.matches.exports import export_of
from game.matches.services.seats import resign_everywhere
from game.privacy.json_stream import written
from tests.players import at_once, refusal_of


def ranks(match):
    return [seat.rank for seat in match.seats.all()]


def test_a_turn_does_not_wait_for_a_resigned_seat_which_ranks_last(start_match, worker):
    match, ann, ben, cat = start_match("Ann", "Ben", "Cat", turns=1)
    ann.send()
    ben.send()
    cat.post("resign/")
    assert "You have resigned" in refusal_of(cat.edit(bid=9))
    assert "final" in refusal_of(cat.post("come-back/"))
    worker.run_all()
    assert [(seat.score, seat.rank) for seat in match.seats.all()] == [(0, 1), (0, 1), (1, 3)]


def test_a_resignation_ends_a_match_with_no_rival_or_no_person_left(start_match, worker):
    for seats in (("Ann", "Ben"), ("Ann", "easy", "easy")):
        match, ann, *_ = start_match(*seats)
        ann.post("resign/")
        assert "A resignation ended the match." in ann.text
        worker.run_all()
        match.refresh_from_db()
        assert (match.cut_short, match.step, ranks(match)[0]) == ("resignation", 1, len(seats))
        assert "Your turn" not in ann.client.get("/lobby/").text


def test_two_who_resign_at_once_end_the_match_once(start_match):
    match, ann, ben = start_match("Ann", "Ben")
    answers = at_once(lambda: ann.post("resign/"), lambda: ben.post("resign/"))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert sorted(ranks(match)) == [1, 2]


def test_an_endless_match_goes_on_until_its_last_person_is_out(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben", endless=True, turns=50)
    ann.post("resign/")
    ben.edit(resign="yes")
    assert ben.send().status_code == 200
    worker.run_all()
    match.refresh_from_db()
    assert (match.is_over, match.cut_short, match.step) == (True, "", 2)


def test_an_account_that_leaves_resigns_everywhere_and_passes_on_its_role(organized):
    duel, ann, _ = organized("Ann", "Ben")
    trio, _, ben, _ = organized("Ann", "Ben", "Cat")
    resign_everywhere(ann.client.user)
    for match in (duel, trio):
        match.refresh_from_db()
    assert (duel.is_over, trio.is_over, trio.organizer) == (True, False, ben.client.user)


def test_an_export_holds_ones_own_orders_and_nothing_hidden(organized, worker):
    match, ann, ben, _ = organized("Ann", "Ben", "Cat")
    for tab, note in ((ann, "ann-played"), (ben, "ben-played")):
        tab.edit(note=note)
    ann.post("close-turn/", turn=1)
    worker.run_all()
    ann.refresh().edit(note="ann-drafted")
    ann.post("remove/", seat=1)
    worker.run_all()

    def notes(seats):
        return [row["orders"]["note"] for seat in seats for row in seat["orders"]]

    anns, bens = (json.loads(b"".join(written(export_of(t.client.user)))) for t in (ann, ben))
    assert notes(anns["seats"]) == ["ann-played", "ann-drafted"]
    assert (bens["seats"], notes(bens["former_seats"])) == ([], ["ben-played"])
    for hidden in ("secret-", "ben-played", str(match.seed), str(match.watch_key)):
        assert hidden not in json.dumps(anns)


def test_resigning_a_run_warns_that_it_will_not_count(start_match):
    for endless in (True, False):
        _, ann = start_match("Ann", "easy", endless=endless)
        assert ("pay no qubits and set no record" in ann.get("table/").text) == endless
