"""A stored position that cannot be one is refused."""

from dataclasses import replace

import pytest

from hexchase.core.amounts import Amount
from hexchase.core.sides import FUGITIVES
from hexchase.overland.orders import Order, Topic
from hexchase.overland.position import Arrival, Task, TaskKind, Trap
from hexchase.overland.setup import Changes, OwnTactic, Traps
from hexchase.overland.terrain import Advantage
from hexchase.overland.weather import Sky
from tests.overland.helpers import FOREST, chasing, hour, overland, race
from tests.stories import play

START = overland(
    [{}, {}], tiles=[FOREST | {"advantages": ["Evade Hazards"]}] * 3, traps={"damage": "none"}
)
ROLLING = play(
    START, "march", "no obscure-trail", "no hardships", "try Evade Hazards Fox", "walk Vixen"
)
FORK = hour(
    overland(tiles=[FOREST | {"next": ["T2", "T3"]}] + [FOREST] * 2, ahead={"progress": 15})
)
ENDED = chasing(overland(ahead={"progress": 1}), 20)
SEEN = START.seen_by("pursuers")
TACTIC = OwnTactic("Run", "", None, frozenset({0}), 1, 0, 0, 1)
STRANGER = (Order(Topic.TASK, 2, "walk"),)


def tasks(*kinds, who=0, left=0):
    return tuple(Task(TaskKind(kind), who, left) for kind in kinds)


def with_first(state, field, **changes):
    first, *rest = getattr(state.position, field)
    return state, {field: (replace(first, **changes), *rest)}


CHANGES = [
    {"days": 101},
    {"speeds": ((0, 201),)},
    {"traps": Traps(1, 1, 1, Amount(), 1)},
    *({"tactics": (replace(TACTIC, **bad),)} for bad in ({"members": {3}}, {"nonlethal": -1})),
]
GROUPS = [
    *({"tile": 3}, {"progress": -1}, {"progress": 641}, {"follows": (2,)}, {"members": (0,)}),
    *({"worked": 25}, {"hustles": -1}, {"delay": 25}, {"tools": -1}, {"most_advantages": -1}),
    {"advantages": (Advantage("Odd", "Ride", 5, -1, (), False),)},
]
STRETCHES = [
    *({"tile": 3}, {"start": -1}, {"start": 641}, {"end": 641}, {"hour": 1}, {"rain": -1}),
    *({"walkers": ()}, {"walkers": (2,)}, {"tactics": (0,)}),
]
AT_THE_START = [
    *({"hour": hour} for hour in (-24, 16, 30 * 24)),
    *({"sky": Sky(rained=1, idle=idle)} for idle in (-1, 2)),
    *({"tracking_shift": 31}, {"advantage_shift": -31}, {"phases": -1}, {"blind": True}),
    *({"arrivals": (Arrival(FUGITIVES, *bad),)} for bad in ((-1, 1), (2, 1), (0, 0))),
    *({"changes": Changes(**bad)} for bad in CHANGES),
    *({"bodies": ()}, {"traps": (Trap(3, 0),)}, {"acting": 3}, {"agenda": ()}),
    {"agenda": tasks("orders", "wind-down")},
    {"given": (Order(Topic.PACE, 0, "set-sail"),)},
    {"given": (Order(Topic.PACE, 0, "gather-information"),)},
    {"given": (Order(Topic.TASK, 0, "walk"),)},
]
AT_A_ROLL = [
    *({"agenda": tasks(kind)} for kind in ("craft", "wound", "heal", "wait", "set-out", "fork")),
    *(
        {"agenda": tasks("swim", *later)}
        for later in (["move"], ["encounter"], ["set-out", "advantage"])
    ),
    *({"agenda": tasks("swim", **bad)} for bad in ({"who": 3}, {"left": 1}, {"left": -1})),
    {"agenda": tasks("advantage", who=1)},
    *({"given": ROLLING.position.given + bad} for bad in (STRANGER, (Order(Topic.OWN, 0, "yes"),))),
    *({"tally": replace(ROLLING.position.tally, **bad)} for bad in ({"tile": 3}, {"aids": -1})),
]
DAMAGED = [
    *((START, bad) for bad in AT_THE_START),
    *((ROLLING, bad) for bad in AT_A_ROLL),
    *(with_first(START, "groups", **bad) for bad in GROUPS),
    *(with_first(START, "trail", **bad) for bad in STRETCHES),
    with_first(START, "bodies", nonlethal=-1),
    with_first(race(), "groups", tile=2),
    with_first(FORK, "groups", tile=2),
    (race(), {"blind": True, "groups": race().position.groups[1:], "acting": 1}),
    (SEEN, {"changes": Changes(traps=Traps(1, 1, 1, Amount((99,) * 9), 1))}),
    (ENDED, {"cut_short": STRANGER}),
    (ENDED, {"acting": 9}),
    (ENDED, {"tally": replace(ENDED.position.tally, tile=9)}),
    (ENDED, {"groups": ENDED.position.groups[1:]}),
]


@pytest.mark.parametrize("state", [START, ROLLING, FORK, ENDED, SEEN])
def test_a_true_one_is_accepted(state):
    assert state.at(state.position) == state


def test_each_damaged_one_is_refused():
    accepted = [bad for state, bad in DAMAGED if not state.validate(replace(state.position, **bad))]
    assert accepted == []
