"""What every board shows once no turn is left."""

import re

import pytest
from django.utils.html import strip_tags

from game.games import GAMES
from game.matches.services.seats import resign

COUNTDOWN = re.compile(
    r"turns? left|Last turn|from now|Next wave|Next turn:|(Turn|Round) \d+ of \d+|after round \d+"
    r"|\d+ rounds?\b|\+\d+ a turn"
)
CASES = [*((game, {}) for game in GAMES if game != "hotciv"), ("hotciv", {"variant": "alpha"})]
CASES += [("starfall", {"mode": "survival", "galaxy": "small"})]


def page_of(tab):
    return " ".join(strip_tags(re.sub(r"(?s)<script.*?</script>", "", tab.get().text)).split())


def resign_all(match):
    for seat in match.seats.all():
        match.refresh_from_db()
        if not match.is_over:
            resign(seat)


@pytest.mark.parametrize(("game", "options"), CASES)
def test_a_resigned_match_counts_no_turns(start_match, worker, game, options):
    match, ann, _ = start_match("Ann", "Ben", game=game, **options)
    assert COUNTDOWN.search(page_of(ann))
    resign_all(match)
    assert "Match over" in page_of(ann)
    assert COUNTDOWN.findall(page_of(ann)) == []


def test_a_survival_run_of_two_has_no_winner_and_counts_its_turns(start_match, worker):
    match, ann, ben = start_match("Ann", "Ben", game="starfall", mode="survival", galaxy="small")
    for tab in (ann, ben):
        tab.send()
    worker.run_all()
    resign_all(match)
    for page in map(page_of, (ann, ben)):
        assert "The run is over" in page
        assert "The run lasted 1 turn against the probes." in page
        assert "Turns survived" in page
        assert "You win" not in page


def test_hotciv_s_results_give_the_year(start_match, worker):
    match, ann, _ = start_match("Ann", "Ben", game="hotciv")
    resign_all(match)
    assert "The game ended in 4000 BC, round 1." in page_of(ann)
