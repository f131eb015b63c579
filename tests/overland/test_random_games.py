"""Random play, with rulings thrown in, on a map that has everything."""

from collections import Counter
from random import Random

from hexchase.core.rulings import Ruling
from hexchase.game.dice import nth_roll
from hexchase.overland.position import TaskKind
from tests.overland.helpers import overland

GIFTED = {"fly": 40, "boost": 10, "skills": {"Survival": 14, "Craft": 9}}
TILES = [
    {"terrain": "road", "progress": 4, "next": ["T2", "T3"]},
    {"terrain": "water", "progress": 5, "next": ["T4", "T5"], "encounter": "Eels."},
    {"terrain": "cold", "progress": 6, "advantages": ["craft tools", "Climbing Lead"]},
    {"terrain": "desert", "progress": 5, "next": []},
    {"terrain": "urban", "progress": 9},
    {"terrain": "hill", "haven": True},
]


def any_step(state, random):
    if random.random() < 0.03:
        adjustable = random.choice(state.adjustables())
        values = adjustable.blanks[0].examples[:9] if "DC" not in adjustable.name else [-5, 0]
        return Ruling(adjustable, random.choice(values))
    if state.dice:
        return nth_roll(random.getrandbits(30), 0, state.dice)
    actions = state.legal_actions()
    return random.choices(actions, [0.05 if each == "camp" else 1 for each in actions])[0]


def test_every_position_is_sound_and_every_kind_of_task_comes_up():
    deeds = Counter()
    for seed in range(45):
        random = Random(seed)
        state = overland(
            [GIFTED, {}, {"speed": 20}],
            [GIFTED, {"speed": 10}],
            TILES if seed % 2 else [TILES[0] | {"progress": 40}, *TILES[1:]],
            {"progress": 3},
            must_catch=["everyone", "Vixen", "anyone"][seed % 3],
            weather=[{"kind": "rainstorm", "hour": 2, "hours": 3}],
            days=3,
        )
        while not state.outcome:
            deeds[state.position.agenda[0].deed] += 1
            state = state.apply(any_step(state, random), [])
            assert state.validate(state.position) is None
            if state.to_act == "pursuers":
                assert state.seen_by("pursuers").legal_actions() == state.legal_actions()
    assert set(TaskKind) - set(deeds) == {TaskKind.SET_OUT, TaskKind.MOVE, TaskKind.WIND_DOWN}
