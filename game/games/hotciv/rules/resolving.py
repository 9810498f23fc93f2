"""Plays one action, and the end of the turn and round that it may bring."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from game.engine.ruleset import Resolution
from game.games.hotciv.rules import economy, events
from game.games.hotciv.rules.ageing import year_after
from game.games.hotciv.rules.combat import DIE, attack_of, attacker_wins, defence_of
from game.games.hotciv.rules.events import Event, Report
from game.games.hotciv.rules.field import Field
from game.games.hotciv.rules.land import Cell
from game.games.hotciv.rules.orders import (
    ACTIONS_PER_TURN,
    Act,
    Action,
    End,
    Move,
    Produce,
    SetFocus,
)
from game.games.hotciv.rules.pieces import City, Unit
from game.games.hotciv.rules.settings import BLUE, RED
from game.games.hotciv.rules.state import State
from game.games.hotciv.rules.victory import counts_attacks, ending_of


def resolve(state: State, orders: Mapping[int, Action], rng: Random) -> Resolution[State, Report]:
    action = orders[state.turn]
    step = _Step(state, rng)
    step.play(action)
    if not step.state.ending and (action == End() or step.state.actions >= ACTIONS_PER_TURN):
        step.end_turn()
    if step.state.ending:
        step.events.append(step.state.ending)
    report = Report(tuple(step.events))
    return Resolution(step.state, report.events, dict.fromkeys((RED, BLUE, None), report), report)


class _Step:
    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.rng = state, rng
        self.seat = state.turn
        self.field = Field(state)
        self.events: list[Event] = []

    def play(self, action: Action) -> None:
        match action:
            case Move(start, to):
                self._move(self.field.units[start], to)
            case Act(at):
                self._act(self.field.units[at])
            case Produce(at, kind):
                self._govern(replace(self.field.cities[at], producing=kind))
            case SetFocus(at, focus):
                self._govern(replace(self.field.cities[at], focus=focus))
        done = tuple(event for event in self.events if isinstance(event, events.Deed))
        self._note_deeds(self.seat, self.state.deeds[self.seat] + done)
        self._commit(actions=self.state.actions + 1)
        captured = any(isinstance(event, events.Captured) for event in done)
        self._change(ending=ending_of(self.state, captured=captured))

    def end_turn(self) -> None:
        self.events.append(events.TurnEnded(self.seat))
        if self.seat == BLUE:
            self._end_round()
        self._change(turn=1 - self.seat, actions=0)
        self._note_deeds(self.state.turn, ())

    def _move(self, unit: Unit, to: Cell) -> None:
        field = self.field
        if to in field.units:
            survives = self._fight(unit, field.units[to])
        else:
            survives = True
            self.events.append(events.Moved(self.seat, to, unit.at, unit.type))
        del field.units[unit.at]
        if survives:
            field.units[to] = replace(unit, at=to, moves=0)
            if to in field.cities and field.cities[to].owner != self.seat:
                field.cities[to] = replace(field.cities[to], owner=self.seat)
                self.events.append(events.Captured(self.seat, to))

    def _fight(self, ours: Unit, theirs: Unit) -> bool:
        attack, defence = attack_of(self.field, ours), defence_of(self.field, theirs)
        rolls = (self._roll(), self._roll()) if self.state.settings.combat == "dice" else None
        won = attacker_wins(attack, defence, rolls)
        self.events.append(
            events.Fought(
                self.seat, theirs.at, ours.at, ours.type, theirs.type, attack, defence, rolls, won
            )
        )
        if won and counts_attacks(self.state):
            attacks = list(self.state.attacks)
            attacks[self.seat] += 1
            self._change(attacks=tuple(attacks))
        return won

    def _roll(self) -> int:
        if not self.state.dice:
            return self.rng.choice(DIE)
        roll, *later = self.state.dice
        self._change(dice=later)
        return roll

    def _act(self, unit: Unit) -> None:
        if unit.type == "settler":
            del self.field.units[unit.at]
            self.field.cities[unit.at] = City(unit.at, self.seat)
            self.events.append(events.Founded(self.seat, unit.at))
        else:
            self.field.units[unit.at] = replace(unit, fortified=not unit.fortified, moves=0)
            self.events.append(events.Fortified(self.seat, unit.at, not unit.fortified))

    def _govern(self, city: City) -> None:
        self.field.cities[city.at] = city
        self.events.append(events.Governed(self.seat, city.at, city.producing, city.focus))

    def _end_round(self) -> None:
        field = self.field
        for city in self.state.cities:
            grown = field.cities[city.at] = economy.gather_and_grow(field, city)
            if grown.size > city.size:
                self.events.append(events.Grew(city.owner, city.at, grown.size))
            self._build(grown)
        for at, unit in field.units.items():
            field.units[at] = replace(unit, moves=0 if unit.fortified else 1)
        rounds = self.state.round + 1
        harvest = tuple(event for event in self.events if isinstance(event, events.Harvest))
        self.events.append(events.RoundEnded(rounds, year_after(rounds, field.settings.ageing)))
        self._commit(round=rounds, harvest=harvest)
        self._change(ending=ending_of(self.state, round_ended=True))

    def _build(self, city: City) -> None:
        field = self.field
        if economy.pays_for_unit(field, city) and (cell := economy.muster_cell(field, city)):
            self._change(last_id=self.state.last_id + 1)
            field.units[cell] = Unit(self.state.last_id, cell, city.owner, city.producing)
            cost = field.figures[city.producing].cost
            field.cities[city.at] = replace(city, treasury=city.treasury - cost)
            self.events.append(events.Built(city.owner, cell, city.at, city.producing))

    def _note_deeds(self, seat: int, latest: tuple[events.Deed, ...]) -> None:
        deeds = list(self.state.deeds)
        deeds[seat] = latest
        self._change(deeds=tuple(deeds))

    def _commit(self, **changes: object) -> None:
        units, cities = self.field.units, self.field.cities
        self._change(
            units=tuple(units[at] for at in sorted(units)),
            cities=tuple(cities[at] for at in sorted(cities)),
            **changes,
        )

    def _change(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)
