"""What a bot builds. Every kg spent on a unit is gone from its score."""

import math
from collections import Counter

from game.games.kisarra.bots.arms import army_mix, faces_cannons
from game.games.kisarra.bots.doctrine import Doctrine
from game.games.kisarra.bots.estimates import (
    frags_to_come,
    rival_army_kg,
    rival_score,
    unseen_army_kg,
)
from game.games.kisarra.bots.mining import Outlook
from game.games.kisarra.bots.picture import Picture, worth, worth_of
from game.games.kisarra.bots.prospects import has_a_home_field
from game.games.kisarra.bots.raiding import easy_prey_kg
from game.games.kisarra.rules.designs import ARMED, HARVESTERS, KINDS, TYPE_OF, Kind
from game.games.kisarra.rules.opening import INCOME_KG

_HARVESTER_PAYBACK_TURNS = 9
_HARVESTER_RETURN = 1.25
"""What one must bring in, as a multiple of its cost, since it is also a target."""
_TURNS_TO_REACH_A_FIGHT = 4
_LAST_GUARD_TURNS = 6
"""With so few left, a bot that plays to win no longer puts a guard before its other needs."""
_FUEL_KG = 2.7
"""Kept back for each unit that arrives empty."""
_ARMY_KG_PER_TRUCK = 280
_UNGUARDED_HARVESTERS, _FIRST_HARVESTERS = 5, 6
_DEFENDERS_SHARE, _INCOME_AT_STAKE = 0.8, 0.5
_LEAST_SCREEN_KG = 70
_EARLY_HARVESTERS, _EARLY_GUNS_KG = 4, 190
"""More Harvesters add little until the first Rich Field comes, and Cannons may win that."""
_LINE_KG, _LINE_KG_PER_HARVESTER = 400, 110
"""Once it can build Cannons, the army that it wants before a sixth Harvester, and for each more."""
_FIRST_CANNONS_KG = 300
"""Against an early attack, a few guns of one range do more than one of each kind."""
_SCREENING_CANNONS_KG = 150
"""Enough, where the rival's army is of Cannons, since Artillery beats those."""
_SAVING_TURNS = 14
"""Until then, a bot that is still drawing for the Cannon saves up for it."""
_BOOM_HARVESTERS, _BOOM_RETURN = 3, 3.5
_FRESH_FIELD_HARVESTERS, _FRESH_FIELD_RETURN = 2, 2.4
_SURVEYING_TURNS = range(11, 23)
_SPARE_BUGGY_KG, _WINNING_MARGIN_KG = 40, 500
_FRAGS_FORESEEN = 0.65
"""Of those that its army could earn. Guns bought early do more than guns bought late."""
_PREY_KG_PER_RAIDER, _PONDEROUS_SHARE, _MORE_RAIDERS = 120, 0.6, 4
_FIRST_SCOUT_TURN = 4
_UNSEEN_SHARE_WORTH_EXPLORING = 0.15


def choose_builds(picture: Picture, doctrine: Doctrine, outlook: Outlook) -> dict[Kind, int]:
    buyer, purse = _Buyer(picture, doctrine, outlook), picture.me.stock
    if _would_be_overrun(picture, doctrine):
        return {}
    fuel = INCOME_KG
    while (kind := buyer.next_wanted()) is not None:
        purse, fuel = purse - picture.me.designs[kind].cost, fuel - _FUEL_KG
        if purse < max(0.0, -fuel):
            break
        buyer.add(kind)
    return dict(buyer.build)


class _Buyer:
    def __init__(self, picture: Picture, doctrine: Doctrine, outlook: Outlook) -> None:
        self._picture, self._doctrine, self._outlook = picture, doctrine, outlook
        self.build = Counter[Kind]()
        self._best = {TYPE_OF[kind]: kind for kind in KINDS if kind in picture.me.designs}
        self._count, self._army = Counter[Kind](), Counter[Kind]()
        for unit in picture.units.values():
            if not picture.is_stranded(unit):
                self._note(unit.kind, worth([unit]))
        self._spare_kg = _spare_kg(picture, doctrine, outlook)
        self._mix = army_mix(picture, doctrine)
        self._threat_kg = _threat_kg(picture) if doctrine.reads_the_enemy else 0.0
        self._rival_kg = rival_army_kg(picture) if doctrine.reads_the_enemy else 0.0
        self._chargers_kg = 0.6 * worth_of(
            foe for foe in picture.guns if foe.type in ("tank", "patrol_buggy")
        )
        self._raiders = _raiders_wanted(picture, doctrine)

    def add(self, kind: Kind) -> None:
        cost = self._picture.me.designs[kind].cost
        self.build[kind] += 1
        self._spare_kg -= 0 if kind in HARVESTERS else cost
        self._note(kind, cost)

    def _note(self, kind: Kind, kg: float) -> None:
        self._count[TYPE_OF[kind]] += 1
        if kind in ARMED:
            self._army[TYPE_OF[kind]] += round(kg)

    def next_wanted(self) -> Kind | None:
        """A Harvester pays for itself, so only the rest must come out of what can be spared."""
        count, left = self._count, self._picture.turns_left
        army_kg = self._army.total()
        threatened = army_kg < self._threat_kg and count["harvester"] >= 2
        last_call = _LAST_GUARD_TURNS if self._picture.judgement.plays_to_win else 2
        guard = self._weapon() if threatened and left > last_call else None
        if guard and (self._affords(guard) or self._guard_repays()):
            return guard
        if left <= _TURNS_TO_REACH_A_FIGHT:
            return None
        # Whoever has the greater army holds the Rich Fields, and more Harvesters would idle.
        first = _FIRST_HARVESTERS - self._doctrine.plans_ahead
        outgunned = count["harvester"] >= first and army_kg < self._rival_kg
        wanted = [
            self._short_of("scout_bike", self._scouts_wanted()),
            self._short_of("supply_truck", self._trucks_wanted()),
            self._weapon() if army_kg < self._guard_kg() else None,
            self._weapon() if outgunned else None,
            self._short_of("patrol_buggy", self._raiders if count["harvester"] >= 4 else 0),
            self._short_of("harvester", self._harvesters_wanted()),
            self._weapon(),
        ]
        return next((kind for kind in wanted if kind and self._affords(kind)), None)

    def _guard_kg(self) -> float:
        """The army that it wants before its next Harvester."""
        doctrine, harvesters = self._doctrine, self._count["harvester"]
        guarded = harvesters - _UNGUARDED_HARVESTERS
        if doctrine.reads_the_enemy and "cannon" in self._best:
            if guarded >= 0:
                return _LINE_KG + _LINE_KG_PER_HARVESTER * guarded
            if doctrine.plans_ahead and harvesters >= _EARLY_HARVESTERS:
                return _EARLY_GUNS_KG
        return doctrine.guard_kg * guarded

    def _guard_repays(self) -> bool:
        """Late, and out of the score itself, a gun is bought only for the income it may save."""
        if self._picture.turns_left > self._picture.view.turns / 2:
            return True
        turns = self._picture.turns_left - _TURNS_TO_REACH_A_FIGHT
        lacking = self._threat_kg - self._army.total()
        saved = _INCOME_AT_STAKE * self._outlook.income * turns
        return turns > _HARVESTER_PAYBACK_TURNS / 2 and saved > lacking + self._army.total() / 2

    def _affords(self, kind: Kind) -> bool:
        return kind not in ARMED or self._picture.me.designs[kind].cost <= self._spare_kg

    def _short_of(self, type_: Kind, wanted: float) -> Kind | None:
        return self._best.get(type_) if self._count[type_] < wanted else None

    def _harvesters_wanted(self) -> int:
        picture, most = self._picture, self._doctrine.harvesters
        if not self._doctrine.reads_the_enemy:
            return most if picture.turns_left > _HARVESTER_PAYBACK_TURNS else 0
        saving = "cannon" not in self._best and picture.view.turn < _SAVING_TURNS
        if self._doctrine.plans_ahead and saving:
            most = _UNGUARDED_HARVESTERS
        rate = self._outlook.next_harvester
        if picture.view.turn <= 8 and picture.unseen.mean() > 0.3:
            rate = max(rate, 6 * picture.view.settings.richness)  # The best fields are yet to find.
        pays = rate * (picture.turns_left - 2) / picture.view.catalogue["harvester"].cost
        if pays > _BOOM_RETURN and self._army.total() > 1.3 * self._rival_kg + 200:
            return most + _BOOM_HARVESTERS
        if self._doctrine.plans_ahead and pays > _FRESH_FIELD_RETURN:
            return most + _FRESH_FIELD_HARVESTERS
        return most if pays > _HARVESTER_RETURN else 0

    def _scouts_wanted(self) -> int:
        """The first Betirium goes on Harvesters. On a known map, only an army needs more eyes."""
        picture = self._picture
        if picture.view.turn < _FIRST_SCOUT_TURN:
            return 0
        if self._doctrine.reads_the_enemy and self._is_starting():
            return 1
        exploring = (picture.unseen & picture.open).mean() > _UNSEEN_SHARE_WORTH_EXPLORING
        spotters = min(2, self._army.total() // self._doctrine.army_kg_per_spotter)
        surveying = picture.view.settings.rich_fields and picture.view.turn in _SURVEYING_TURNS
        if self._doctrine.plans_ahead and surveying and not has_a_home_field(picture):
            spotters = min(2, spotters + 1)
        thrifty = self._doctrine.reads_the_enemy and self._spare_kg < 0
        return min(self._doctrine.scouts - thrifty, 1 + max(int(exploring), spotters))

    def _is_starting(self) -> bool:
        few = self._count["harvester"] < _UNGUARDED_HARVESTERS - 1
        return few and self._picture.view.turn < 2 * _FIRST_SCOUT_TURN

    def _trucks_wanted(self) -> int:
        slow_kg = self._army.total() - self._army["patrol_buggy"]
        wanted = slow_kg // _ARMY_KG_PER_TRUCK if self._doctrine.reads_the_enemy else 0
        return min(wanted, 1) if self._spare_kg < 0 else wanted

    def _weapon(self) -> Kind | None:
        army, best, designs = self._army, self._best, self._picture.me.designs
        mix = {type_: share for type_, share in self._mix.items() if type_ in best}
        line_kg = army.total() - army["artillery"]
        shells = self._doctrine.plans_ahead and faces_cannons(self._picture)
        screen_kg = army["artillery"] * (0.4 if shells else 0.8)
        if line_kg < _LEAST_SCREEN_KG + max(screen_kg, self._chargers_kg):
            mix.pop("artillery", None)  # It cannot defend itself.
        first_kg = _SCREENING_CANNONS_KG if shells and "artillery" in mix else _FIRST_CANNONS_KG
        if self._doctrine.reads_the_enemy and "cannon" in mix and army["cannon"] < first_kg:
            return best["cannon"]
        if self._doctrine.plans_ahead:
            # Buggies make a poor army, unless nothing else is to be had and they have a match.
            guns = self._picture.guns if len(mix) == 1 else []
            match_kg = worth_of(foe for foe in guns if foe.type in ("patrol_buggy", "artillery"))
            if army["patrol_buggy"] >= _SPARE_BUGGY_KG + match_kg:
                mix.pop("patrol_buggy", None)
        if not mix or army.total() >= self._doctrine.army_kg:
            return None
        return best[min(mix, key=lambda t: (army[t] + designs[best[t]].cost / 2) / mix[t])]


def _threat_kg(picture: Picture) -> float:
    """The army that it takes to hold off what could come before more can be built."""
    threat = unseen_army_kg(picture) / 2
    for foe in picture.guns:
        km = min(picture.km_home(foe.position), 400) - 40 * min(foe.turns_ago, 3)
        nearness = 0.8 if foe.type == "patrol_buggy" else min(1.15, max(0.5, 1.8 - km / 250))
        threat += foe.worth * nearness
    return _DEFENDERS_SHARE * threat / math.pow(max(1, len(picture.rivals)), 0.3)


def _raiders_wanted(picture: Picture, doctrine: Doctrine) -> int:
    if not doctrine.raiders:
        return 0
    # Cannons and Artillery are too slow to guard a herd.
    slow_kg = worth_of(foe for foe in picture.guns if foe.type in ("cannon", "artillery"))
    ponderous = slow_kg > _PONDEROUS_SHARE * worth_of(picture.guns)
    most = doctrine.raiders + _MORE_RAIDERS * ponderous
    return min(most, int(easy_prey_kg(picture) // _PREY_KG_PER_RAIDER))


def _would_be_overrun(picture: Picture, doctrine: Doctrine) -> bool:
    """Units that arrive one by one under the guns of a siege are only frags for the besieger."""
    if not doctrine.reads_the_enemy:
        return False
    siege = worth_of(picture.guns_near(picture.home, 60, turns=0.3))
    armed = [unit for unit in picture.units.values() if unit.kind in ARMED]
    guard = worth(unit for unit in armed if math.dist(unit.position, picture.home) < 80)
    return picture.me.stock + guard < 0.7 * siege


def _spare_kg(picture: Picture, doctrine: Doctrine, outlook: Outlook) -> float:
    """What can go on units and still leave as much Betirium as either side will have frags."""
    me = picture.me
    if not doctrine.reads_the_enemy:
        early = picture.view.turn <= picture.view.turns // 2
        return me.stock if early else me.collected - me.frags / 2
    to_come = frags_to_come(picture) * (_FRAGS_FORESEEN if doctrine.plans_ahead else 1)
    needed = max(me.frags + to_come, rival_score(picture) + 0.7 * to_come)
    if picture.plays_to_win:
        # Betirium that only widens a lead is better spent on keeping it.
        needed = min(needed, rival_score(picture) + to_come + _WINNING_MARGIN_KG)
    return me.collected + outlook.income * picture.turns_left - needed
