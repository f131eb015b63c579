"""Several quarries on one road."""

import pytest

from hexchase import IllegalActionError, bot
from tests.sprint.helpers import lead, runner
from tests.stories import play, sprint, told


def party(pursuer=None, ann=None, **scenario):
    quarries = [{"name": "Ann", "ahead": 20} | (ann or {}), {"name": "Bo"}]
    return sprint(pursuer or {}, quarries=quarries, **scenario)


def ahead(state):
    return [runner(state, name)["ahead"] for name in ("Ann", "Bo")]


def test_each_runner_decides_and_rolls_for_itself():
    states = [play(party(), *["sprint"] * 3, *[20] * rolled) for rolled in range(3)]
    states = [play(party(), *["sprint"] * picked) for picked in range(3)] + states
    assert [state.actors[state.actor].name for state in states] == ["Ann", "Bo", "Fighter"] * 2
    assert [actor.side for actor in party().actors] == ["fugitives", "fugitives", "pursuers"]


def test_a_pursuers_lead_is_over_the_hindmost():
    # Ann passes by 1, Bo by 4 and the Fighter by 2.
    state = play(party(), "sprint", "sprint", "sprint", 9, 6, 8)
    assert (ahead(state), lead(state)) == ([17, 0], 32)


def test_whoever_slows_down_becomes_the_hindmost():
    state = play(party(), "full", "run", "full")
    assert (ahead(state), lead(state)) == ([0, 160], 50)
    assert play(state, "full", "run", "run").outcome.reason.startswith("Ann is caught by Fighter")


def test_leads_at_the_start_are_measured_from_the_hindmost():
    state = sprint(quarries=[{"name": "Ann", "ahead": 5}, {"name": "Bo", "ahead": 15}])
    assert (ahead(state), lead(state)) == ([0, 10], 30)


def test_of_two_abreast_the_last_listed_is_reached():
    state = play(party(ann={"ahead": 0}), "full", "full", "run")
    assert state.outcome.reason.startswith("Bo is caught")


def test_the_slowest_initiative_counts_for_the_party():
    state = party(chances=[{"kind": "corner", "round": 1}])
    for first, second in (2, 7), (7, 2):
        rolled = play(state, "slip corner", first, second)
        assert told(rolled, 6)[-1] == "Fighter sees which way Ann’s party went."
        assert "guess" in play(rolled, 7).prompt()


def test_everyone_must_get_over_a_wall():
    state = play(party(chances=[{"kind": "wall", "round": 1}]), "slip wall", 1, 1, 5)
    assert play(state, 50, 50).outcome.reason.startswith("Ann’s party is away")
    assert play(state, 50, 51).outcome.reason.startswith("Fighter reaches Bo")
    assert play(state, 51).outcome.reason.startswith("Fighter reaches Ann")


def test_a_ruling_lets_the_rest_run_on_when_one_is_caught():
    state = play(party(), "run", "full", "run", "set status Bo caught")
    assert (state.snapshot()["round"], lead(state)) == (2, 20 + 180)
    assert play(state, "run").to_act == "pursuers"
    with pytest.raises(IllegalActionError, match="nobody else is still running"):
        play(state, "set status Ann caught")


def test_moving_the_hindmost_ahead_leaves_the_others_where_they_were():
    state = play(party(), "set lead Bo 50")
    assert (ahead(state), lead(state)) == ([0, 30], 50)


def test_the_ai_keeps_every_member_of_a_party_running():
    second = play(party(rounds=3), "sprint")
    assert bot("normal", seed=1, nodes=20).choose(second) == "sprint"
