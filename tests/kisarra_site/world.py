"""A site in full use, with a row of every kind and a secret wherever one can be kept."""

import json
from datetime import timedelta
from uuid import uuid4

from django.contrib.auth.models import Group
from django.db import transaction
from django.utils import timezone

from game.accounts.models import User
from game.campaign.selectors import challenges_of
from game.campaign.services import daily
from game.chat import rooms
from game.chat.models import Message
from game.chat.services import talking
from game.clubs.models import Series
from game.clubs.services import clubs, competitions, keeping
from game.devices.models import Device
from game.editor.services import sharing, works
from game.engine import codec
from game.engine.facts import Fact
from game.lobby.selectors import search_of
from game.lobby.services import maps, searching, seating, tables
from game.mail import services as outbox
from game.matches import selectors
from game.matches.house_rules import HouseRules
from game.matches.services import drafts, rehearsals, sending, starting
from game.matches.services.moments import Moment
from game.notices.models import Announcement
from game.organizing import pace, substitutes
from game.progression.services import awards, ledger
from tests.lobby.test_maps import CLEAN
from tests.matches.timekeeping import DAY_A_TURN
from tests.sealed_bids import ruleset as sealed_bids

MAP_FILE = json.dumps(CLEAN).encode()
OPEN_MAP = CLEAN | {"terrain": [row.replace("m", "s") for row in CLEAN["terrain"]]}


class World:
    """The player, the organizer and a rival are in the second turn of `match`. A fourth has
    surrendered. The rival's seat is on offer to a substitute."""

    def __init__(self, worker, number=1):
        self.worker, self.secrets = worker, {}
        self.people = self.player, self.organizer, self.rival, self.quitter = [
            User.objects.create(username=f"{name} {number}", email=f"{name}{number}@example.com")
            for name in ("player", "organizer", "rival", "quitter")
        ]
        self._finish_matches()
        self._run_match()
        self._chat()
        self._open_tables()
        self._found_club()
        self._share_a_map()
        self._search()
        self._try_a_challenge(number)
        letter = outbox.post(
            self.player.pk, self.player.email, "Reset", "secret-reset-link", timedelta(days=1)
        )
        # A mail that is due goes, row and all, as soon as the worker runs.
        letter.next_try_at += timedelta(hours=1)
        letter.save()
        self.secrets["secret-reset-link"] = set()
        # Its log-in is none, so that nothing is ever posted to it.
        endpoint = f"https://web.push.apple.com/secret-{number}"
        self.device = Device.objects.create(user=self.player, endpoint=endpoint)
        self.secrets[endpoint] = set()
        Announcement.objects.create(text="Welcome")
        Group.objects.create(name=f"Moderators {number}")
        ledger.adjust(self.player, 20, "private-reason", uuid4())
        self.secrets["private-reason"] = self.secrets[self.player.email] = {"player", "admin"}

    def _start(self, players, game="sealed_bids", settings=None, **rules):
        opening = starting.prepare_opening(game, settings or {}, len(players))
        rules = HouseRules(organizer=self.organizer, listed=True, **rules)
        return starting.start_match(uuid4(), "Test match", opening, players, rules=rules)

    def _play(self, match, notes):
        for seat in match.seats.select_related("user"):
            raw = {"note": notes[seat.number], "resign": seat.user == self.quitter}
            drafts.edit(seat, Moment(1, 0), lambda view, draft, raw=raw: raw)
            sending.send(seat, Moment(1, 1))
        self.worker.run_all()
        match.refresh_from_db()

    def _finish_matches(self):
        self.finished = self._start(self.people[:2], settings={"turns": 1}, rated=True)
        self._play(self.finished, ["", ""])
        self.mapped = self._start(self.people[:2], "kisarra", {"map": OPEN_MAP})
        pace.end(self.mapped.pk, self.organizer)

    def _run_match(self):
        match = self.match = self._start(self.people, clock=DAY_A_TURN)
        roles = [user.username.split()[0] for user in self.people]
        self._play(match, [f"played-by-{role}" for role in roles])
        state = codec.unpack(selectors.stored_state(match, 2), sealed_bids.State)
        self.seats = list(match.seats.all())
        for seat, role in zip(self.seats[:3], roles, strict=False):
            draft = {"note": f"drafted-by-{role}"}
            drafts.edit(seat, Moment(2, 0), lambda view, _, draft=draft: draft)
            own = (state.secrets[seat.number], f"played-by-{role}", draft["note"])
            self.secrets |= {secret: {role} for secret in own}
        self.rehearsal = uuid4()
        rehearsals.ask(self.seats[0], Moment(2, 1), self.rehearsal)
        substitutes.invite(match.pk, self.organizer, 2)
        self.worker.run_all()
        self.invitation = match.seats.get(number=2).invitation
        self.secrets[str(self.invitation)] = {"organizer"}
        self.secrets[str(match.seed)] = self.secrets[str(match.watch_key)] = set()

    def _chat(self):
        room = rooms.find(self.rival, self.match.pk)
        for text, to in (("Good luck", None), ("private-message", self.player.pk)):
            talking.post(self.rival, room, text=text, to=to, ticket=uuid4())
        self.message = Message.objects.get(room=room.id, recipient=None)
        talking.report(self.quitter, room, self.message.pk, "Smug")
        self.secrets["private-message"] = {"player", "rival"}

    def _open_tables(self):
        """`table` has a bot and a free seat. `full_table` has a map."""
        self.table, self.full_table = (
            tables.create_table(
                self.organizer, uuid4(), tables.Plan(name="Duel", game=game, size=size, settings={})
            )
            for game, size in (("sealed_bids", 4), ("kisarra", 2))
        )
        for table in (self.table, self.full_table):
            seating.join(table.pk, self.player)
        seating.add_bot(self.table.pk, self.organizer, 2, "easy")
        maps.upload(self.full_table.pk, self.organizer, MAP_FILE)
        self.secrets["smmms"] = {"organizer"}

    def _found_club(self):
        """The player has entered `league`, which is open. `cup` has begun."""
        club = self.club = clubs.found(self.organizer, uuid4(), name="Club")
        plan = tables.Plan(name="Cup", game="sealed_bids", size=2, settings={}, clock=DAY_A_TURN)
        keeping.post_notice(club.pk, self.organizer, uuid4(), "Welcome")
        keeping.save_rules(club.pk, self.organizer, uuid4(), plan)
        self.league, self.cup = (
            competitions.create(
                self.organizer, uuid4(), club, plan, False, format="swiss", places=n
            )
            for n in (4, 2)
        )
        for user in (self.player, self.rival):
            clubs.join(club.pk, user)
            for competition in (self.league, self.cup):
                competitions.enter(competition.pk, user)
        self.worker.run_all()
        self.rules, self.fixture = club.saved_rules.get(), self.cup.fixtures.get()
        self.entry = self.league.entries.get(user=self.rival)
        weekly = {"game": "flanks", "format": "swiss", "places": 8, "next_at": timezone.now()}
        Series.objects.create(name="Weekly", **weekly)
        self.secrets[str(club.join_key)] = {"organizer"}

    def _share_a_map(self):
        """The organizer's draft has moved on from what the club was given."""
        contents = works.read("kisarra", "map", OPEN_MAP)
        self.work = works.create(self.organizer, uuid4(), "kisarra", "map", contents)
        sharing.share(self.work, "club", self.club)
        sharing.report(self.work.release, self.rival, "Dull")
        works.save(self.work, 0, "first", OPEN_MAP | {"title": "unshared-title"})
        self.secrets["unshared-title"] = {"organizer"}
        plan = tables.Plan(name="Dunes", game="kisarra", size=2, settings={}, clock=DAY_A_TURN)
        self.mapped_cup = competitions.create(
            self.organizer, uuid4(), self.club, plan, False, format="swiss", places=4
        )

    def _try_a_challenge(self, days_ago):
        [challenge] = challenges_of([timezone.now().date() - timedelta(days=days_ago)])
        seat = daily.start(self.rival, challenge).seats.get(user=self.rival)
        challenge.refresh_from_db()
        self.secrets[str(challenge.mission["seed"])] = set()
        with transaction.atomic():
            awards.grant(seat, "medal/first/1", 1, Fact("medal", {"mission": "First", "medal": 1}))

    def _search(self):
        for user in (self.player, self.rival):
            searching.begin(user, "sealed_bids", "day", False)
        self.worker.run_all()
        self.offer = search_of(self.player).offer
