from tests.players import text_of

CLASH = {"do": "march", "to": "C3", "infantry": 350}


def test_nothing_of_a_deployment_reaches_the_opponent_until_the_battle(start_match, worker):
    _, ann, bob = start_match("Ann", "Bob", game="flanks")
    for tab, origin in ((ann, "B3"), (bob, "D2")):
        tab.edit(**CLASH, **{"from": origin})
        tab.send()
    worker.run_all()

    def shown_to_bob():
        return [text_of(bob.get(route)) for route in ("panels/stage/", "scene/", "replays/1/")]

    before = shown_to_bob()
    assert "You fight for the town C3" in before[0]
    ann.refresh().edit(do="place", battle="C3", arm="infantry", flank="right", count=217)
    ann.send()
    assert shown_to_bob() == before
    bob.refresh().send()
    worker.run_all()
    assert "right: 217 infantry" in shown_to_bob()[0]
