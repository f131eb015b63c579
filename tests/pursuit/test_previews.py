"""What is promised before an action agrees with what playing it then does."""

from fractions import Fraction
from random import Random

import pytest

from hexchase.pursuit import tactics
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.actions import Play
from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, catch, go, place
from hexchase.pursuit.grid import cell_of, hex_name, named_cell
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.preview import (
    Danger,
    Harm,
    danger_to,
    move_routes,
    range_of,
    route_danger,
    routes,
    threats,
)
from hexchase.pursuit.tactics.gate import PURSUING, Gate
from hexchase.pursuit.tactics.tactic import Stepping, Tactic, Timing
from hexchase.scenario.reader import scenario_from

MAP = """
. . . . . . . . O
. . * . . # . . .
. . . . * . . . .
. # . . . . * . .
. . . ~ . . . T .
. . * . . * . . .
. . . . # . . . .
"""


class Backflip(Tactic):
    """It moves its player backwards, and declares nothing."""

    name = title = "backflip"
    timing = Timing.EITHER

    def objection(self, chase, who):
        behind = move_of("RRRF").end(chase.pose(who))
        return None if chase.may_enter(who, behind) else "there is no room"

    def perform(self, chase, who, argument):
        go(chase, who, move_of("RRRFRRR"))


class Sidle(Stepping):
    """A pursuer's sideways step before its move, whose argument is no number of steps."""

    name = title = "sidle"
    timing = Timing.BEFORE
    gate = Gate(PURSUING)
    variants = {"": 7}  # noqa: RUF012

    def letters(self, argument):
        return "<"


class SpitCheck(PendingCheck):
    purpose = "{0}'s spit"

    def rule(self, chase):
        return Exceeds(4)

    def take_effect(self, chase, result):
        if result:
            catch(chase, self.who, self.other, "caught")
        else:
            afflict(chase, self.who, [self.other], Condition.SLOWED)


class Spit(Tactic):
    """After the move, it catches or slows a fugitive exactly two hexes off. It declares nothing."""

    name = title = "spit"
    timing = Timing.AFTER
    gate = Gate(PURSUING)

    def objection(self, chase, who):
        return None if chase.pd(who, 0) == 2 else "nobody is two hexes off"

    def perform(self, chase, who, argument):
        interrupt(chase, SpitCheck(who, 0))


@pytest.fixture(params=["fox", "lynx", "stoat", "goshawk", "bear", "new tactics"])
def hunter(request, monkeypatch):
    abilities.cache_clear()
    request.addfinalizer(abilities.cache_clear)
    if request.param != "new tactics":
        return {"species": request.param, "age": "apex", "int": 3}
    for tactic in Backflip(), Sidle(), Spit():
        monkeypatch.setitem(tactics.TACTICS, tactic.name, tactic)
    return {"species": "dog", "age": "juvenile", "int": 2, "allowance": 2}


def chase(hunter, **more):
    rabbit = {"name": "Clover", "species": "rabbit", "at": "E5", "facing": "NE", "hp": 3, "spd": 4}
    pursuer = {"name": "Vix", "at": "B6", "facing": "NE"} | hunter
    data = {"map": MAP, "fugitives": [rabbit | more], "pursuers": [pursuer], "last_ditch": []}
    return scenario_from(data).start()


def openings(state, seed, side="fugitives"):
    """The first positions of a game of random moves in which that side is to move."""
    random = Random(seed)
    while not state.outcome and state.round <= 3:
        if state.to_act == side and move_routes(state):
            yield state
        plain = [step for step in steps(state) if not isinstance(step, Play)]
        state = state.apply(random.choice(plain))


def steps(state):
    return [roll for roll, _ in state.chance_outcomes()] or state.legal_actions()


def whole_turns(state, seen):
    """Each step, with its events and its result, of every way of playing the present turn."""
    for step in steps(state):
        after = state.apply(step, log := [])
        yield state, log, after
        same_turn = (after.round, after.queue) == (state.round, state.queue) and not after.outcome
        if same_turn and after not in seen:
            seen.add(after)
            yield from whole_turns(after, seen)


def harms_in_real_play(hunt):
    """Each tactic, or None for a pounce, that can touch the rabbit; and the danger."""
    harms, danger = set(), Danger.NONE
    for before, log, _ in whole_turns(hunt, set()) if hunt.to_act == "pursuers" else ():
        for event in log:
            if event.kind == "condition":
                harms.add(Condition(event.detail))
            elif event.kind in ("pounce", "damage", "caught"):
                harms.add(
                    {"pounce": Harm.POUNCED_ON, "damage": Harm.WOUNDED}.get(event.kind, Harm.CAUGHT)
                )
            if event.kind in ("pounce", "caught"):
                plain = event.kind == "pounce" and not before.played
                danger = max(danger, Danger.PLAIN if plain else Danger.BY_TACTIC)
    return harms, danger


def played_out(state, route):
    for action in route.actions:
        state = state.apply(action)
    return state.apply("end") if "end" in state.legal_actions() else state


def test_the_threats_at_a_destination_are_exactly_what_real_replies_can_do(hunter):
    dangers, harms = set(), set()
    for seed in range(5):
        for state in openings(chase(hunter), seed):
            sure = [route for route in routes(state) if not route.mishaps]
            for route in Random(seed).sample(sure, min(6, len(sure))):
                real, danger = harms_in_real_play(played_out(state, route))
                told = {harm for threat in threats(route.state, 0) for harm in threat.chances}
                assert (told, route_danger(route)) == (real, danger), (
                    state.position,
                    route.actions,
                )
                reach = danger_to(route.state, 0)
                assert (cell_of(route.end) in reach.cells) == bool(danger)
                dangers.add(danger)
                harms |= real
    assert len(dangers) > 1
    assert len(harms) > 2


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("hunter", ["lynx", "new tactics"], indirect=True)
def test_a_range_is_every_hex_where_a_real_turn_can_end(hunter, who):
    start = chase(hunter, tactics=["vault", "tumble"], spd=2)
    for state in [*openings(start, 1, side=["fugitives", "pursuers"][who])][:2]:
        prices = {}
        for _, log, after in whole_turns(state, set()):
            if (
                any(event.trail and event.actor == state.name(who) for event in log)
                and not after.check
            ):
                end = next(
                    e.trail[-1] for e in reversed(log) if e.trail and e.actor == state.name(who)
                )
                price = state.uses[who] - after.uses[who]
                prices[cell_of(end)] = min(price, prices.get(cell_of(end), price))
        reach = range_of(state, who)
        assert reach.plain == {cell for cell, price in prices.items() if not price}
        assert reach.cells == set(prices)
        assert {cell_of(route.end): route.uses for route in reversed(routes(state))} == prices


def test_a_route_follows_a_tactic_that_puts_its_player_somewhere_else(monkeypatch, request):
    class Blink(Tactic):
        name = title = "blink"
        timing = Timing.AFTER

        def perform(self, chase, who, argument):
            place(chase, who, named_cell("A1"))

    monkeypatch.setitem(tactics.TACTICS, "blink", Blink())
    request.addfinalizer(abilities.cache_clear)
    found = routes(chase({"species": "badger"}, spd=1))
    assert [route.actions for route in found if hex_name(route.end) == "A1"] == [("stay", "blink")]


def test_two_brambles_stop_a_rabbit_a_half_and_a_quarter_of_the_time():
    rabbit = {"name": "A", "species": "rabbit", "at": "A4", "facing": "N", "allowance": 3}
    fox = {"name": "B", "species": "fox", "at": "C4", "facing": "S"}
    data = {"map": "O..\n*..\n*..\n...", "fugitives": [rabbit], "pursuers": [fox]}
    run = next(each for each in move_routes(scenario_from(data).start()) if each.move == "FFF")
    stops = {hex_name(pose): chance for pose, chance in run.stops.items()}
    assert stops == {"A3": Fraction(1, 2), "A2": Fraction(1, 4)}
    assert (run.escape_chance, run.stop_chance) == (Fraction(1, 4), Fraction(3, 4))
