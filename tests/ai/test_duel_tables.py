"""The quick tables against the exact solver, and what the evaluation must not depend on."""

from random import Random
from statistics import fmean

import pytest

from hexchase.ai.pursuit.distance_home import DistanceHome
from hexchase.ai.pursuit.duel_tables.study import Study
from hexchase.ai.pursuit.duel_tables.table import WON
from hexchase.ai.pursuit.duel_tables.turns import FLEEING, HUNTING, turns_of
from hexchase.ai.pursuit.judges import Judges
from hexchase.ai.pursuit.solver import Solver
from hexchase.pursuit.conditions import Condition
from tests.pursuit.story import chase, fox, lynx, rabbit

GROUND = {"size": (7, 9), "minor": "D5 E5 B3", "major": "C6 F3", "refuge": "D1", "last_ditch": []}


@pytest.mark.parametrize("hunter", [fox, lynx], ids=["fox", "lynx"])
def test_the_tables_are_near_the_exact_values(hunter):
    state = chase(rabbit("D9", spd=2), hunter("A9", int=2), rounds=12, **GROUND).state
    study, random = Study(state, DistanceHome(state.setup)), Random(0)
    study.work(None)
    table, starts = study.tables[0, 1], Solver(state, threads=1).starts()
    numbers, errors, truths = table.region.numbers, [], []
    for _ in range(400):
        here, there = (random.choice(poses) for poses in starts.poses)
        truths.append(starts.chance(here, there))
        errors.append(table.values[FLEEING][numbers[here], numbers[there], -1] / WON - truths[-1])
    assert 0.1 < fmean(truths) < 0.9
    assert fmean(map(abs, errors)) < 0.06


def test_what_a_tactic_does_is_found_by_playing_it():
    state = chase(rabbit("D9", spd=3), fox("A9", int=3), **GROUND).state
    turns = turns_of(state, [])
    effects = {each.tactic.name: each for turn in turns.values() for each in turn.effects}
    # Six facings in each of the 36 hexes within 3, and in the 8 of the front arc within 2.
    assert (len(effects["zig-zag"].offsets), len(effects["worry"].offsets)) == (6 * 36, 6 * 8)
    assert effects["worry"].results[0].then.conditions[0] == {Condition.RATTLED}
    assert [result.chance for result in effects["jink"].results] == [0.5, 0.5]
    dodges = [r.chance for answer in turns[HUNTING].answers for r in answer if r.then == FLEEING]
    assert dodges == [pytest.approx(15 / 36)]


def test_a_tactic_that_cannot_be_played_on_the_board_changes_no_evaluation():
    def values(profession):
        # Tree Dash needs a tree, and there is none.
        state = chase(rabbit("D9", **profession), fox("A9"), **GROUND).state
        following = [state.advance(action) for action in state.legal_actions()]
        judges = Judges(state.setup)
        return judges.plain(following), judges.by_nodes(state, 100)(following)

    assert values({"profession": "grifter"}) == values({})
