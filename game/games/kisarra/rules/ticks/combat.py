"""Aiming, shots and shells. All of a tick's damage falls at once."""

import math
from collections import defaultdict

import numpy as np

from game.games.kisarra.rules.arrays import km_from, points_array
from game.games.kisarra.rules.bonuses import damage_taken
from game.games.kisarra.rules.designs import TANKS, TYPE_OF, Kind
from game.games.kisarra.rules.events import ShellLanded, Shot, UnitDestroyed
from game.games.kisarra.rules.lines import is_clear
from game.games.kisarra.rules.measures import EPSILON, bearing
from game.games.kisarra.rules.minds.buggy import FIRE_CHANCE
from game.games.kisarra.rules.minds.intents import Attack, Bombard, Load
from game.games.kisarra.rules.report import Blast, SeenShot, Sighting, Wreck
from game.games.kisarra.rules.scoring import frag_factor
from game.games.kisarra.rules.shells import blast_damage, flight_ticks, landing_point
from game.games.kisarra.rules.sight import Sight
from game.games.kisarra.rules.state import Shell, ShellHit, Unit
from game.games.kisarra.rules.ticks.driving import lay_gun
from game.games.kisarra.rules.ticks.eyes import Eyes
from game.games.kisarra.rules.ticks.field import Field, Tick
from game.games.kisarra.rules.ticks.journal import rounded
from game.games.kisarra.rules.ticks.killers import Blow, as_seen_by, deadliest

AIM_TICKS = RELOAD_TICKS = 5
MOVING_HIT_CHANCE = 0.375

Blows = defaultdict[str, list[Blow]]
"""By victim."""


def fight(field: Field, tick: Tick, eyes: Eyes | Sight) -> None:
    blows: Blows = defaultdict(list)
    aiming = set()
    for unit, attack in tick.wanting(Attack):
        target = field.state.units[attack.target]
        if TYPE_OF[unit.kind] == "patrol_buggy":
            _strafe(field, tick, unit, target, attack, blows)
        elif _aim(tick, unit, attack):
            aiming.add(unit.id)
            if unit.weapon.aim_ticks == AIM_TICKS:
                _fire(field, unit, target, attack, blows)
    _tend_guns(field, tick, aiming)
    for unit, _ in tick.wanting(Load):
        unit.weapon.load_ticks += 1
        tick.working[unit.id] = unit
    for unit, bombard in tick.wanting(Bombard):
        tick.busy[unit.id] = unit
        _launch(field, unit, bombard)
    if field.state.shells:
        _land_shells(field, eyes, blows)
    if blows:
        _deal(field, blows)


def _strafe(
    field: Field, tick: Tick, unit: Unit, target: Unit, attack: Attack, blows: Blows
) -> None:
    lay_gun(unit, attack.at)
    if field.dice.random() < FIRE_CHANCE:
        tick.busy[unit.id] = unit
        _shoot(field, unit, target, True, blows)


def _aim(tick: Tick, unit: Unit, attack: Attack) -> bool:
    """Whether this tick counts toward the shot."""
    weapon, before = unit.weapon, (unit.heading, unit.turret)
    laid = lay_gun(unit, attack.at)
    if unit.kind in TANKS and (unit.heading, unit.turret) != before:
        tick.busy[unit.id] = unit
    if not laid or weapon.reload_ticks:
        return False
    if weapon.aiming_at != attack.target:
        weapon.aiming_at, weapon.aim_ticks, weapon.still_ticks = attack.target, 0, 0
    weapon.aim_ticks += 1
    weapon.still_ticks += attack.target not in tick.moved
    tick.busy[unit.id] = unit
    return True


def _fire(field: Field, unit: Unit, target: Unit, attack: Attack, blows: Blows) -> None:
    weapon = unit.weapon
    hit = field.dice.random() < MOVING_HIT_CHANCE * (1 + weapon.still_ticks / AIM_TICKS)
    if unit.kind in TANKS:
        hit &= is_clear(unit.position, attack.at, field.size, field.mountains)
    weapon.aiming_at, weapon.aim_ticks, weapon.still_ticks = None, 0, 0
    weapon.reload_ticks = RELOAD_TICKS
    _shoot(field, unit, target, hit, blows)


def _tend_guns(field: Field, tick: Tick, aiming: set[str]) -> None:
    """A gun that is not aiming loses its aim, and reloads if it has supplies."""
    for unit in field.guns:
        weapon = unit.weapon
        if (weapon.aim_ticks or weapon.reload_ticks) and unit.id not in aiming:
            weapon.aiming_at, weapon.aim_ticks, weapon.still_ticks = None, 0, 0
            if weapon.reload_ticks and unit.supplies > 0:
                weapon.reload_ticks -= 1
                tick.working[unit.id] = unit


def _shoot(field: Field, unit: Unit, target: Unit, hit: bool, blows: Blows) -> None:
    journal = field.journal
    field.events.append(Shot(field.tick, unit.id, target.id, hit))
    if hit:
        levels = field.state.players[target.owner].quantum
        damage = damage_taken(unit.stats.damage, levels, by_shell=False)
        blows[target.id].append(Blow(unit, damage))
    start, end = journal.position_before(unit), journal.position_before(target)
    whole = SeenShot(field.tick, unit.kind, rounded(start), rounded(end), hit)
    see_the_target = journal.onlookers(target)
    for seat, sees_gun in enumerate(journal.onlookers(unit)):
        sees_target = see_the_target[seat]
        if sees_gun and sees_target:
            journal.witnesses[seat].shots.append(whole)
            if seat not in (unit.owner, journal.chronicler):
                _learn_range(field, seat, unit.kind, math.dist(start, end))
        elif sees_gun:
            journal.witnesses[seat].shots.append(SeenShot(field.tick, unit.kind, whole.start))
        elif sees_target:
            journal.witnesses[seat].shots.append(SeenShot(field.tick, end=whole.end, hit=hit))


def _learn_range(field: Field, seat: int, kind: Kind, km: float) -> None:
    ranges = field.state.players[seat].knowledge.ranges
    if km > ranges.get(TYPE_OF[kind], -1.0):
        ranges[TYPE_OF[kind]] = km


def _launch(field: Field, unit: Unit, bombard: Bombard) -> None:
    unit.weapon.load_ticks, unit.heading = 0, bearing(unit.position, bombard.aim)
    end = landing_point(unit.stats, unit.position, bombard.aim, field.dice)
    onlookers = np.flatnonzero(field.journal.onlookers(unit)).tolist()
    for seat in onlookers:
        field.journal.witnesses[seat].shots.append(
            SeenShot(field.tick, unit.kind, rounded(unit.position))
        )
    field.events.append(Shot(field.tick, unit.id))
    field.state.shells.append(
        Shell(
            gun=unit.id,
            owner=unit.owner,
            start=unit.position,
            end=end,
            fired_at=field.now,
            lands_at=field.now + flight_ticks(unit.stats, unit.position, end),
            damage=unit.stats.damage,
            blast_radius=unit.stats.blast_radius,
            launch_seen_by=tuple(onlookers[:-1]),
            gun_kind=unit.kind,
        )
    )


def _land_shells(field: Field, eyes: Eyes | Sight, blows: Blows) -> None:
    state = field.state
    landing = [shell for shell in state.shells if shell.lands_at <= field.now]
    if not landing:
        return
    state.shells = [shell for shell in state.shells if shell.lands_at > field.now]
    units = list(state.units.values())
    points = points_array([unit.position for unit in units])
    seen_by = eyes.seats_seeing([shell.end for shell in landing])
    for shell, onlookers in zip(landing, seen_by, strict=True):
        field.events.append(ShellLanded(field.tick, shell.gun, shell.end))
        km = km_from(shell.end, points)
        for row in np.flatnonzero(km < shell.blast_radius).tolist():
            levels = state.players[units[row].owner].quantum
            damage = damage_taken(blast_damage(shell, km.item(row)), levels, by_shell=True)
            blows[units[row].id].append(Blow(shell, damage))
            if units[row].owner == shell.owner and damage > 0:
                _note_friendly_hit(field, units[row])
        for seat in (*onlookers, field.journal.chronicler):
            witness = field.journal.witnesses[seat]
            witness.see_shell((shell.gun, shell.fired_at), field.tick, shell.end)
            witness.blasts.append(Blast(field.tick, rounded(shell.end), shell.blast_radius))
        for seat in onlookers:
            state.players[seat].knowledge.shell_hits.append(ShellHit(shell.end, field.now))
            if seat in shell.launch_seen_by and seat != shell.owner:
                _learn_range(field, seat, "artillery", math.dist(shell.start, shell.end))


def _note_friendly_hit(field: Field, unit: Unit) -> None:
    hit = Sighting(field.tick, unit.id, unit.kind, unit.owner, rounded(unit.position))
    for seat in (unit.owner, field.journal.chronicler):
        field.journal.witnesses[seat].friendly_hits.append(hit)


def _deal(field: Field, blows: Blows) -> None:
    state, bereaved = field.state, set()
    for id_, taken in blows.items():
        victim, total = state.units[id_], sum(damage for _, damage in taken)
        if total <= 0:
            continue
        removed = victim.health if total >= victim.health - EPSILON else total
        worth = victim.stats.cost * removed / victim.stats.max_health
        for source, damage in taken:
            if field.at_war(seat := source.owner, victim.owner):
                frags = worth * damage / total * frag_factor(state.settings, state.turn)
                state.players[seat].frags += frags
                field.journal.witnesses[seat].frags_earned += frags
        victim.health -= removed
        field.hurt[id_] = victim
        field.rouse(id_)
        if victim.health <= 0:
            _destroy(field, victim, deadliest(taken))
            bereaved.add(victim.owner)
    for seat in bereaved:
        field.muster(seat)


def _destroy(field: Field, unit: Unit, blow: Blow) -> None:
    del field.state.units[unit.id], field.hurt[unit.id]
    field.events.append(UnitDestroyed(field.tick, unit.id, blow.gun))
    position = rounded(field.journal.position_before(unit))
    for seat in np.flatnonzero(field.journal.onlookers(unit)).tolist():
        killer = as_seen_by(field, seat, blow, position)
        wreck = Wreck(field.tick, unit.id, unit.kind, unit.owner, position, killer)
        field.journal.witnesses[seat].wrecks.append(wreck)
