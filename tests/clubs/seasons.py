"""A club and its competition, run through the site's pages."""

from django.urls import reverse

from game.clubs.models import Club, Competition
from tests.players import Tab, text_of


def said(response):
    """The page that a POST leads to."""
    return text_of(response.client.get(response.url, follow=True))


def found(client, **fields):
    url = client.post("/clubs/new/", {"name": "Dune Rats"} | fields).url
    return Club.objects.get(pk=url.split("/")[2])


class Season:
    def __init__(self, log_in, worker, names, fields):
        self.log_in, self.worker = log_in, worker
        self.people = {name: log_in(name) for name in names}
        self.organizer = self.people[names[0]]
        self.club = found(self.organizer)
        usual = {"name": "League", "format": "round_robin", "places": len(names), "plays": "on"}
        form = usual | {"settings-turns": 1, "clock-kind": "live", "clock-minutes": 2} | fields
        made = self.organizer.post(f"{self.club.get_absolute_url()}competition/", form)
        assert made.status_code == 302, text_of(made)
        self.url = made.url
        self.link = f"{self.club.join_url}?enter={self.competition.pk}"
        for name in names[1:]:
            self.enter(name)

    @property
    def competition(self):
        return Competition.objects.get(pk=self.url.split("/")[2])

    def enter(self, name):
        self.people[name] = self.log_in(name)
        response = self.people[name].post(self.link)
        return said(response)

    def act(self, name, route, **fields):
        response = self.people[name].post(f"{self.url}{route}/", fields)
        self.worker.run_all()
        return said(response)

    def waiting(self):
        self.worker.run_all()
        return list(self.competition.fixtures.filter(result=""))

    def play(self, fixture, bids):
        """`bids` is by name. Whoever it leaves out sends nothing."""
        for entry in (fixture.first, fixture.second):
            if entry.name in bids:
                tab = Tab(self.people[entry.name], fixture.match.get_absolute_url())
                tab.edit(bid=bids[entry.name])
                tab.send()
        self.worker.run_all()

    def play_round(self, bids):
        for fixture in self.waiting():
            self.play(fixture, bids)

    def play_out(self, bids):
        for _ in range(20):
            self.play_round(bids)
        assert self.competition.status == "finished"

    def correct(self, fixture, result, reason=""):
        url = reverse("clubs:correct", args=[fixture.competition_id, fixture.pk])
        response = self.organizer.post(url, {"result": result, "reason": reason})
        self.worker.run_all()
        return said(response)

    def places(self):
        return {entry.name: entry.place for entry in self.competition.entries.all()}
