"""Links that go to other people."""

import re
from types import SimpleNamespace

import pytest
import segno

from kisarra_site import network
from kisarra_site.management.commands.serve import open_to_the_network
from tests.clubs.seasons import found
from tests.lobby.tables import open_table
from tests.players import text_of


@pytest.fixture
def adapters(monkeypatch, settings):
    own = ("127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20")
    ips = [SimpleNamespace(ip=ip, is_IPv4=True) for ip in own]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    settings.ALLOWED_HOSTS, settings.SITE_URL = ["127.0.0.1"], "http://127.0.0.1:8000"


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_an_invitation_is_for_the_network_or_says_that_it_is_not(adapters, log_in, host):
    ann, is_open = log_in("Ann"), host == "0.0.0.0"
    others = open_to_the_network(host, 8000, "http://127.0.0.1:8000")
    assert others == ["http://192.168.1.20:8000", "http://172.17.0.1:8000"] * is_open
    ann.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    table = open_table(ann)
    page, link = text_of(ann.get(table)), f"http://192.168.1.20:8000{table}"
    assert ("works only on this computer" in page) != is_open
    assert (f'value="{link}"' in page) == is_open
    assert (segno.make_qr(link).svg_inline(omitsize=True, light="#fff") in page) == is_open
    assert ann.get("/games/", HTTP_HOST="192.168.1.20:8000").status_code == (
        200 if is_open else 400
    )
    assert ann.get("/games/", HTTP_HOST="example.org").status_code == 400


def test_only_what_is_public_unfolds_with_its_name(log_in, client):
    def title_of(url):
        return re.search(r'og:title" content="(.*?)"', text_of(client.get(url)))[1]

    ann = log_in("Ann")
    urls = [open_table(ann, visibility=kind) for kind in ("public", "unlisted")]
    urls += [found(ann, **fields).join_url for fields in ({"public": "on"}, {})]
    assert list(map(title_of, urls)) == ["Duel", "Kisarra", "Dune Rats", "Kisarra"]
