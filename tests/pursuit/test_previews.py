"""What is promised before an action agrees with what playing it then does."""

from fractions import Fraction
from random import Random

import pytest

from hexchase.core.settling import chance_tree
from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import cell_of, hex_name
from hexchase.pursuit.preview import Danger, move_previews, range_of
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


def chase(species, **more):
    rabbit = {"name": "Clover", "species": "rabbit", "at": "E5", "facing": "NE", "spd": 9}
    hunter = {"name": "Vix", "species": species, "at": "B6", "facing": "NE", "age": "apex"}
    data = {"map": MAP, "fugitives": [rabbit | more], "pursuers": [hunter], "last_ditch": []}
    return scenario_from(data).start()


def openings(state, seed, rounds=4):
    """The positions of a random game in which the fugitive is to move."""
    random = Random(seed)
    while not state.outcome and state.round <= rounds:
        if state.to_act == "fugitives" and move_previews(state):
            yield state
        state = state.apply(
            random.choice(state.legal_actions() or [r for r, _ in state.chance_outcomes()])
        )


def can_pounce(state, tactics):
    """Whether any way of playing the pursuer's turn, with any dice, brings a pounce."""
    for step in [roll for roll, _ in state.chance_outcomes()] or state.legal_actions():
        if tactics or not isinstance(step, Play):
            after = state.apply(step, log := [])
            if any(event.kind == "pounce" for event in log):
                return not any(event.kind == "missed" for event in log)
            goes_on = after.round == state.round and not after.outcome
            if goes_on and (after.stage == "opening" or after.check) and can_pounce(after, tactics):
                return True
    return False


def peril_after(state, move):
    ends = [end for end in chance_tree(state.apply(move)) if not end.outcome]
    hunts = [end.apply("end") if "end" in end.legal_actions() else end for end in ends]
    hunts = [hunt for hunt in hunts if hunt.to_act == "pursuers"]
    if any(can_pounce(hunt, tactics=False) for hunt in hunts):
        return Danger.PLAIN
    return Danger.BY_TACTIC if any(can_pounce(hunt, True) for hunt in hunts) else Danger.NONE


@pytest.mark.parametrize("species", ["fox", "lynx", "stoat", "goshawk"])
def test_a_move_is_marked_exactly_when_a_pounce_could_follow(species):
    seen = set()
    for seed in range(4):
        for state in openings(chase(species), seed):
            for preview in move_previews(state):
                assert preview.peril is peril_after(state, preview.move), (state, preview.move)
                seen.add(preview.peril)
    assert seen == set(Danger)


def test_two_brambles_stop_a_rabbit_a_half_and_a_quarter_of_the_time():
    rabbit = {"name": "A", "species": "rabbit", "at": "A4", "facing": "N", "allowance": 3}
    fox = {"name": "B", "species": "fox", "at": "C4", "facing": "S"}
    data = {"map": "O..\n*..\n*..\n...", "fugitives": [rabbit], "pursuers": [fox]}
    run = next(p for p in move_previews(scenario_from(data).start()) if p.move == "FFF")
    stops = {hex_name(pose): chance for pose, chance in run.stops.items()}
    assert stops == {"A3": Fraction(1, 2), "A2": Fraction(1, 4)}
    assert run.escape_chance == Fraction(1, 4)


def ends_of_turn(state, tactics):
    if state.outcome or state.actor != 0:
        yield from state.setup.board.refuges if state.outcome else [cell_of(state.pose(0))]
        return
    for step in [roll for roll, _ in state.chance_outcomes()] or state.legal_actions():
        if not isinstance(step, Play) or (tactics and step.tactic.steers):
            yield from ends_of_turn(state.apply(step), tactics)


@pytest.mark.parametrize("seed", range(3))
def test_a_fugitives_range_is_every_hex_where_its_turn_can_end(seed):
    for state in openings(chase("fox", profession="fighter"), seed, rounds=2):
        reach = range_of(state, 0)
        assert reach.plain == set(ends_of_turn(state, tactics=False))
        assert reach.cells == set(ends_of_turn(state, tactics=True))
