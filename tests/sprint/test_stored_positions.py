"""A stored position must fit its scenario."""

from dataclasses import replace

import pytest

from hexchase.core.sides import Outcome
from hexchase.sprint.position import (
    Attack,
    Choosing,
    Climb,
    ConstitutionCheck,
    Engaged,
    Guess,
    Initiative,
    Over,
    Reveal,
    RunnerState,
    Status,
    StrengthCheck,
)
from hexchase.sprint.setup import Corner, Trick, Wall
from tests.stories import play, sprint

CORNER, WALL = Corner("A corner", 1), Wall("A wall", 1)
AT_CORNER, AT_WALL = ({"added": (each,), "tried": (0,)} for each in (CORNER, WALL))
RUNNING, OUT = RunnerState(5), RunnerState(5, status=Status.OUTRUN)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"round": 0}, "round must be"),
        ({"round": 101}, "round must be"),
        ({"runners": ()}, "scenario's runners"),
        ({"party": 2}, "scenario's runners"),
        ({"runners": (RUNNING, RunnerState(-1))}, "out of range"),
        ({"runners": (OUT, RUNNING)}, "cannot drop out"),
        ({"runners": (RUNNING, OUT)}, "nobody in pursuit"),
        ({"tried": (0,)}, "does not have"),
        ({"added": (CORNER,) * 101}, "no ruling could add"),
        ({"added": (CORNER, replace(CORNER, ways=1))}, "no ruling could add"),
        ({"added": (replace(CORNER, name="\x1b[2J"),)}, "no ruling could add"),
        ({"added": (replace(WALL, climb=101),)}, "no ruling could add"),
        ({"added": (replace(WALL, follow=-1),)}, "no ruling could add"),
        ({"added": (Trick("A trick", 1, loss=-1),)}, "no ruling could add"),
        ({"added": (Trick("A trick", 1, gain=-1),)}, "no ruling could add"),
        ({"added": (Trick("A trick", 1, "Words"),)}, "no ruling could add"),
        ({"phase": Over(Outcome(None, "", "engaged"), (0,))}, "not in the chase"),
        ({"phase": Choosing(2)}, "not in the chase"),
        ({"phase": ConstitutionCheck(0, (2,))}, "not in the chase"),
        ({"phase": ConstitutionCheck(0, ()), "round": 100}, "last round"),
        ({"phase": StrengthCheck(0, ())}, "do not match"),
        ({"phase": StrengthCheck(0, (0, -1))}, "do not match"),
        ({"phase": Engaged(0, (), None)}, "can engage"),
        ({"phase": Engaged(1, (1,), None)}, "can engage"),
        ({"phase": Attack(1, Engaged(0, (0,), None))}, "can engage"),
        ({"phase": Climb(0, 0)}, "not tried"),
        ({"phase": Climb(0, 0)} | AT_CORNER, "only a wall"),
        ({"phase": Guess(1, 0, 5)} | AT_WALL, "at a corner"),
        ({"phase": Guess(0, 0, 5)} | AT_CORNER, "at a corner"),
        ({"phase": Reveal(0, 0, ())} | AT_WALL, "at a corner"),
        ({"phase": Initiative(1, 0, 5, ((0, 1),))} | AT_CORNER, "at a corner"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(change, why):
    with pytest.raises(ValueError, match=why):
        sprint().at(replace(sprint().position, **change))


@pytest.mark.parametrize(
    "steps",
    [
        ["set round 100", *["add trick"] * 100],
        ["add corner", "slip corner", 1, 5, "guess 2"],
        ["add wall", "slip wall", 1],
        ["sprint", "sprint", "set lead Fighter 0", "flee"],
        ["sprint", "sprint", "set lead Fighter 0", "stand"],
    ],
)
def test_what_play_reaches_is_taken(steps):
    state = play(sprint(), *steps)
    assert sprint().at(state.position) == state
