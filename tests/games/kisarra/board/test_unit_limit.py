import re

from game.games.kisarra.rules.engineering import MAX_UNITS
from tests.games.kisarra.board.driver import Driver, unit


def at_the_limit():
    return Driver({f"u{n}": unit("tank") for n in range(MAX_UNITS)}, stock=1000)


def test_the_limit_is_told_before_the_turn_and_in_its_report():
    driver = at_the_limit()
    driver.edit("build", kind="harvester", count="3")
    assert "3 of these would not be built" in driver.panel("build")
    assert "Build is 3 over the unit limit" in driver.panel("status")
    driver.play()
    assert "Building stopped at the limit of 400 units: 3 not built" in driver.panel("news")


def test_the_roster_stays_small_and_reaches_every_unit():
    html = at_the_limit().panel("units")
    rows = re.findall(r'class="entry[^>]*data-units="([^"]+)"', html)
    assert len(",".join(rows).split(",")) == MAX_UNITS
    assert len(html) < 25_000
