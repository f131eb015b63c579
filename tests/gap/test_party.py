"""Several creatures on a side."""

import pytest

from hexchase import IllegalActionError
from tests.gap.helpers import bands, step
from tests.stories import gap, play, told


def named(*names):
    return [{"name": name} for name in names]


THREE, TWO = named("Ann", "Bo", "Cy"), named("Hound", "Warden")


def test_each_creature_decides_and_rolls_for_itself():
    state, deciders = gap(quarries=THREE, pursuers=TWO), []
    for _ in range(6):
        assert play(state, "strive").actor == state.actor
        deciders.append(state.actors[state.actor])
        state = bands(state, "normal")
    assert [name for name, _ in deciders] == ["Ann", "Bo", "Cy", "Hound", "Warden", "Ann"]
    assert [side for _, side in deciders[2:4]] == ["fugitives", "pursuers"]


@pytest.mark.parametrize(
    ("rule", "band"), [("middle", "Normal"), ("best", "Devastating"), ("worst", "Failure")]
)
def test_which_band_is_the_sides(rule, band):
    state = bands(gap(quarries=THREE, group_band=rule), "failure", "devastating")
    assert state.snapshot()["quarry_band"] is None
    assert bands(state, "normal").snapshot()["quarry_band"] == band


def test_by_default_a_side_has_the_band_that_half_of_it_reaches():
    log = told(gap(pursuers=TWO), "band normal", "band failure", "band strong")
    assert "Hound’s party: Strong, the middle of Failure and Strong." in log
    assert log[-1].startswith("Together: Hound’s party catches Quarry.")


def test_a_failure_slows_one_creature_but_only_a_side_loses_a_step():
    def after(effect, *quarries):
        state = gap(quarries=THREE, gap="long", course=[{"failure": effect}])
        return bands(state, *quarries, "normal")

    speeds = after("slowed", "normal", "failure", "normal").snapshot()["speeds"]
    assert [name for name, speed in speeds.items() if speed == "reduced"] == ["Bo"]
    assert step(after("step", "normal", "failure", "normal")) == "Long"
    assert step(after("step", "normal", "failure", "failure")) == "Together"


def test_edge_is_for_outpacing_everyone_on_the_other_side():
    pursuers = [{"name": "Hound", "speed": 40}, {"name": "Warden"}]
    state = gap(quarry={"speed": 35}, pursuers=pursuers)
    dice = [len(play(bands(state, *["normal"] * done), "strive").dice) for done in range(3)]
    assert dice == [1, 2, 1]
    assert len(play(state, "set speed Hound out", "strive").dice) == 2


def test_a_pursuer_at_speed_0_is_left_behind_and_the_others_go_on():
    state = play(gap(pursuers=TWO), "band normal", "set speed Hound zero")
    assert "Warden" in state.prompt()
    assert step(play(state, "set speed Warden zero")) == "Lost"


def test_a_quarry_at_speed_0_is_caught_and_a_ruling_lets_the_others_run_on():
    caught = play(gap(quarries=THREE), "set speed Bo zero")
    assert caught.outcome.reason == "Bo has Speed 0, and is caught at once."
    state = play(caught, "set speed Bo out")
    assert (step(state), "Cy" in bands(state, "normal").prompt()) == ("Close", True)
    with pytest.raises(IllegalActionError, match="nobody else is left"):
        play(state, "set speed Ann out", "set speed Cy out")


def test_the_best_tracker_makes_the_discovery_trial():
    pursuers = [{"name": "Hound"}, {"name": "Warden", "skills": {"Intellect": 7}}]
    state = play(gap(pursuers=pursuers), "set gap lost")
    assert state.actors[state.actor].name == "Warden"
    assert step(play(state, "discover", 6)) == "Long"


def test_taking_out_the_next_in_line_leaves_a_roll_waiting():
    state = play(gap(quarries=THREE), "strive", "set speed Bo out")
    assert state.check and "Cy" in play(state, 10).prompt()
