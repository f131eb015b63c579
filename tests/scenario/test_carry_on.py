"""One hunt, at every scale."""

import pytest

from hexchase import load
from hexchase.scenario.carry_on import can_carry_on, carry_on
from hexchase.scenario.model import SYSTEMS
from hexchase.scenario.reader import scenario_from
from tests.game.helpers import play_randomly
from tests.stories import gap, play, sprint


def caught_in_the_woods(**quarry):
    data = {
        "system": "overland",
        "tiles": [{"terrain": "forest"}] * 2,
        "quarries": {"progress": 2, "members": [{"name": "Wren", "speed": 20} | quarry]},
        "pursuers": {"members": [{"name": "Hale", "look": "guard", "hit_points": 30}]},
    }
    rulings = "set HP Wren 12", "set nonlethal Wren 4", "set condition Hale fatigued"
    return play(scenario_from(data).start(), *rulings, "set progress Hale 2")


def test_names_wounds_fatigue_lead_and_terrain_go_from_overland_to_a_sprint():
    data = carry_on(caught_in_the_woods(), "sprint")
    runners = scenario_from(data).start().snapshot()["runners"]
    assert (runners["Wren"]["hit_points"], data["quarries"][0]["movement"]) == (8, 8)
    assert (runners["Hale"]["condition"], runners["Hale"]["lead"]) == ("fatigued", 60)
    assert (data["scenery"], data["pursuers"][0]["look"]) == ("country", "guard")


def test_on_hexes_the_lead_is_10_feet_a_hex_and_fatigue_has_cost_a_use():
    data = carry_on(caught_in_the_woods(), "pursuit")
    wren, hale = scenario_from(data).start().snapshot()["animals"].values()
    assert (wren["at"], hale["at"], data["pursuers"][0]["uses_spent"]) == ("I7", "C7", 1)
    assert data["landscape"] == "woodland" and "T" in "".join(data["map"])


def test_from_hexes_the_others_are_as_far_from_the_catch_as_they_were():
    data = {"map": ["." * 3] * 11 + ["O.."], "last_ditch": []}
    data["fugitives"] = {"name": "Clover", "species": "rabbit", "at": "B2", "facing": "S"}
    foxes = [("Vix", "B1", "S"), ("Tod", "B9", "S")]
    data["pursuers"] = [{"name": n, "species": "fox", "at": at, "facing": f} for n, at, f in foxes]
    state = play(scenario_from(data).start(), "set uses Clover 0", "stay")
    while not state.outcome:
        state = state.apply("F" if "F" in state.legal_actions() else state.legal_actions()[-1])
    carried = carry_on(state, "sprint")
    assert [one["lead"] for one in carried["pursuers"]] == [30, 100]
    assert carried["quarries"][0]["condition"] == "fatigued"


def test_the_spent_and_the_nearly_dead_can_still_be_carried_anywhere():
    state = caught_in_the_woods(condition="exhausted", hit_points=999)
    for system in SYSTEMS:
        assert scenario_from(carry_on(state, system)).start().legal_actions()


def test_in_a_gap_bad_wounds_and_fatigue_reduce_speed():
    state = scenario_from(carry_on(caught_in_the_woods(), "gap")).start()
    assert state.snapshot()["speeds"] == {"Wren": "reduced", "Hale": "reduced"}
    assert state.snapshot()["step"] == "Close"


def test_a_quarry_within_reach_gets_30_feet_and_the_others_keep_their_distances():
    state = sprint({}, {"name": "Guard", "lead": 250}, {"name": "Cook"}, scenery="night")
    state = play(state, "set status Cook given-up", "run", "sprint", "sprint")
    data = carry_on(state, "sprint")
    assert [(one["name"], one["lead"]) for one in data["pursuers"]] == [
        ("Fighter", 30),
        ("Guard", 100),
    ]
    assert carry_on(state, "overland")["tiles"][0] == {"terrain": "urban"}


def test_those_for_whom_there_is_no_room_are_named():
    data = {"system": "overland", "quarries": {"progress": 1}}
    data["pursuers"] = {"members": [{"name": name} for name in "ABCDEFGH"]}
    carried = carry_on(play(scenario_from(data).start(), "set progress A 1"), "gap")
    assert carried["description"].endswith("There is no room here for G and H.")
    assert carried["gap"] == 2


@pytest.mark.parametrize(
    "state",
    [sprint(), play(sprint(), "give up"), play(gap(hazard={}), "band failure"), load("meadow")],
)
def test_only_contact_with_a_pursuer_is_carried_on(state):
    assert not can_carry_on(state)
    with pytest.raises(ValueError, match="upon its quarry"):
        carry_on(state, "gap")


@pytest.mark.parametrize(
    "name", ["pack", "fox-and-falcon", "night-watch", "rooftops", "stolen-bell"]
)
def test_any_contact_can_be_played_on_in_every_system(name):
    ends = (play_randomly(name, seed).state for seed in range(60))
    state = next(end for end in ends if can_carry_on(end))
    for system in SYSTEMS:
        start = scenario_from(carry_on(state, system)).start()
        assert (start.system, start.outcome) == (system, None)
        assert set(start.actors) <= set(state.actors)
        assert {actor.side for actor in start.actors} == {"fugitives", "pursuers"}
