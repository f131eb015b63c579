"""A stored position must fit its scenario."""

from dataclasses import replace

import pytest

from hexchase.gap.checks import Band
from hexchase.gap.position import Choosing, Rolling, TrailCold
from hexchase.gap.setup import Consequence, Leg, SpeedState
from tests.stories import gap, play

COLD = {"phase": TrailCold(), "gap": 3}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"round": 0}, "round must be"),
        ({"round": 101}, "round must be"),
        ({"gap": -1}, "Gap must be"),
        ({"gap": 4}, "Gap must be"),
        ({"gap": 3}, "has ended it"),
        ({"quarry_pace": SpeedState.ZERO}, "has ended it"),
        ({"dr": 0}, "out of range"),
        ({"discoveries": 6}, "out of range"),
        ({"other_paces": (SpeedState.FULL,)}, "creatures"),
        ({"quarry_pace": SpeedState.OUT}, "creatures"),
        ({"ruled_leg": Leg("An obstacle", 13, ("\x1b",))}, "no ruling could add"),
        ({"ruled_leg": Leg("An obstacle", 13, ("A, B",))}, "no ruling could add"),
        ({"ruled_leg": Leg("Lava", 13)}, "no ruling could add"),
        ({"ruled_leg": Leg("Open ground", 13, (), Consequence("Ow."))}, "no ruling could add"),
        ({"phase": TrailCold()}, "Discovery Trial needs"),
        (COLD | {"discoveries": 0}, "Discovery Trial needs"),
        (COLD | {"round": 100}, "Discovery Trial needs"),
        ({"phase": Choosing(Band.NORMAL, (Band.NORMAL,))}, "more Bands"),
        ({"phase": Rolling(None, 0)}, "does not offer"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(change, why):
    with pytest.raises(ValueError, match=why):
        gap().at(replace(gap().position, **change))


@pytest.mark.parametrize("change", [{"discoveries": 1}, {"pursuer_pace": SpeedState.REDUCED}])
def test_a_hazard_has_no_speed_and_no_discoveries(change):
    state = gap(hazard={})
    with pytest.raises(ValueError, match="a hazard"):
        state.at(replace(state.position, **change))


@pytest.mark.parametrize(
    "steps",
    [
        ["set round 100", "set discoveries 5", "set DR 100"],
        ["add obstacle A,B,C," + "x" * 30, "use C"],
        ["add obstacle Climb", "remove obstacle", "band strong", "strive"],
        ["set gap lost", "discover"],
        ["set gap together"],
    ],
)
def test_what_play_reaches_is_taken(steps):
    state = play(gap(), *steps)
    assert gap().at(state.position) == state
