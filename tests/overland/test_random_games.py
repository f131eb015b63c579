"""Random play, with rulings thrown in, on a map that has everything."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.core.sides import Side
from hexchase.overland.position import TaskKind
from hexchase.scenario.reader import scenario_from
from tests.overland.helpers import scenario, through_data

GIFTED = {"fly": 40, "boost": 10, "heals": "1d4", "skills": {"Survival": 14, "Craft": 9}}
TILES = [
    {"terrain": "road", "progress": 4, "next": ["T2", "T3"]},
    {"terrain": "water", "progress": 5, "next": ["T4", "T5"], "encounter": "Eels."},
    {"terrain": "cold", "progress": 6, "advantages": ["craft tools", "Climbing Lead"]},
    {"terrain": "desert", "progress": 5, "next": []},
    {"terrain": "urban", "progress": 9},
    {"terrain": "hill", "haven": True},
]
TACTICS = [{"name": "Pepper", "side": "quarries", "tracking": 2}, {"name": "Run", "progress": 1}]
SEEDS = 20


def varied(seed):
    return scenario(
        [GIFTED, {}, {"speed": 20}],
        [GIFTED, {"speed": 10}],
        TILES if seed % 2 else [TILES[0] | {"progress": 40}, *TILES[1:]],
        {"progress": 3},
        must_catch=["everyone", "Vixen", "anyone"][seed % 3],
        weather=[{"kind": "rainstorm", "hour": 2, "hours": 3}],
        tactics=TACTICS,
        days=2,
        **({"destination": "T6"} if seed % 5 == 4 else {}),
    )


def any_step(state, random):
    if state.outcome or random.random() < 0.04:
        ruling = random.choice(state.adjustables()).example(lambda values: small(values, random))
        with suppress(IllegalActionError):
            return state.read(ruling)
    if state.dice:
        return "roll " + " ".join(str(random.randint(1, sides)) for sides in state.dice)
    actions = state.legal_actions()
    return actions and random.choices(actions, [0.05 if a == "camp" else 1 for a in actions])[0]


def small(values, random):
    return random.choice(sorted(values, key=abs)[:7] if isinstance(values, range) else values)


def steps(state, random):
    """Each step with the state that it leads to. An ending gets ten tries at being overruled."""
    tries = 10
    while tries:
        tries -= bool(state.outcome)
        if step := any_step(state, random):
            state = state.apply(step, [])
            yield step, state


def check_what_is_seen(state, side, blank):
    seen = state.seen_by(side)
    assert blank.at(through_data(seen.position)) == seen
    assert seen.diagram() and seen.snapshot() and seen.adjustables()
    if state.position.group.side is side:
        assert (seen.prompt(), seen.actor, seen.dice) == (state.prompt(), state.actor, state.dice)
        assert seen.legal_actions() == state.legal_actions()
        assert [offer.rule for offer in seen.offers()] == [offer.rule for offer in state.offers()]


def test_every_position_is_sound_and_every_kind_of_task_comes_up():
    kinds, reopened = Counter(), 0
    for seed in range(SEEDS):
        whole, random, ended = varied(seed), Random(seed), False
        blanks = {side: scenario_from(whole.seen_by(side).filled()).start() for side in Side}
        for _, state in steps(whole.start(), random):
            assert state.validate(state.position) is None
            reopened, ended = reopened + ended, bool(state.outcome)
            if not ended:
                kinds[kind := state.position.agenda[0].deed] += 1
                if kinds[kind] < 15 or kinds[kind] % 40 == 0:
                    for side in Side:
                        check_what_is_seen(state, side, blanks[side])
    unseen = {TaskKind.SET_OUT, TaskKind.MOVE, TaskKind.WIND_DOWN, TaskKind.WAIT}
    assert set(TaskKind) - set(kinds) == unseen
    assert reopened


@pytest.mark.parametrize("seed", [1, 3, 9])
def test_a_save_with_rulings_reopens(seed, tmp_path):
    game = Game(varied(seed), manual_dice=True)
    for step, _ in steps(game.state, Random(seed)):
        game.play(step)
    game.save(tmp_path / "game.json")
    again = Game.open(tmp_path / "game.json")
    assert (again.state, len(again.steps)) == (game.state, len(game.steps))
