"""The guide's own Caddy file, before two web processes."""

import os
import re
import ssl
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import httpx

from tests.production.cluster import Cluster
from tests.server import ROOT, Process, reserve_port, wait_until
from tests.services import binary

# Loopback only, with a certificate authority of its own that nothing else is made to trust.
OPTIONS = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
}
"""
# Longer than Caddy takes to check the processes' health again.
KEEP_ASKING_SECONDS = 3


class Caddy(Process):
    def __init__(self, folder, port, webs):
        guide = (ROOT / "docs/production.md").read_text()
        text = textwrap.dedent(
            re.search(r"^    play\.example\.org {.*?^    }", guide, re.M | re.S)[0]
        )
        places = {"play.example.org": f"localhost:{port}"}
        places |= {f"127.0.0.1:{8000 + n}": url.partition("//")[2] for n, url in enumerate(webs)}
        assert all(place in text for place in places)
        text = re.sub("|".join(map(re.escape, places)), lambda found: places[found[0]], text)
        (folder / "Caddyfile").write_text(OPTIONS + text)
        self.url = f"https://localhost:{port}"
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        super().__init__(
            [binary("caddy"), "run"],
            folder / "caddy.log",
            self._answers,
            cwd=folder,
            env={"PATH": os.environ["PATH"], **homes},
        )

    def client(self):
        trust = ssl.create_default_context(cafile=self.authority)
        return httpx.Client(base_url=self.url, verify=trust, timeout=60, trust_env=False)

    def _answers(self):
        with suppress(OSError, httpx.TransportError), self.client() as client:
            return client.get("/healthz?only=database").is_success


def test_no_get_fails_when_one_of_two_web_processes_is_killed(tmp_path, postgres, redis):
    def keep_asking(match, cookies):
        with caddy.client() as client:
            client.cookies = cookies
            while not done.is_set():
                began_before = not killed.is_set()
                with client.stream("GET", f"{match}status/") as answer:
                    statuses.append(answer.status_code)
                    # No proxy can start an answer again once it has passed on the headers.
                    try:
                        answer.read()
                    except httpx.RemoteProtocolError:
                        assert began_before

    port, statuses, killed, done = reserve_port(), [], Event(), Event()
    with Cluster(tmp_path, postgres, redis) as site:
        site.variables |= {"SITE_URL": f"https://localhost:{port}", "ALLOWED_HOSTS": "localhost"}
        site.kisarra("migrate")
        site.start(site.webs)
        caddy = site.enter_context(Caddy(tmp_path, port, site.urls))
        browser = site.enter_context(caddy.client())
        token = browser.get("/").cookies["csrftoken"]
        started = browser.post("/play/", headers={"Origin": caddy.url, "X-CSRFToken": token})
        assert all(cookie.secure for cookie in browser.cookies.jar)
        with ThreadPoolExecutor() as threads:
            visit = (started.headers["Location"], browser.cookies)
            asking = [threads.submit(keep_asking, *visit) for _ in range(4)]
            try:
                wait_until(lambda: len(statuses) > 30, "both processes are busy")
                site.webs[0].kill()
                killed.set()
                before = len(statuses)
                time.sleep(KEEP_ASKING_SECONDS)
                wait_until(lambda: len(statuses) > before + 70, "the other process carries on")
            finally:
                done.set()
        for each in asking:
            each.result()
    assert set(statuses) == {200}
