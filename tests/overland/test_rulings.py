"""The table has the last word."""

import pytest

from hexchase import Game, IllegalActionError
from tests.overland.helpers import (
    FOREST,
    alone,
    body,
    chasing,
    dc,
    ending,
    hour,
    order,
    overland,
    race,
    where,
)
from tests.stories import play


def test_a_ruling_is_logged_and_undone():
    game = Game("stolen-bell", seed=1)
    game.play("set weather snow")
    assert game.events()[-1].text == "Ruling: weather goes from clear to snow."
    game.undo()
    assert game.state == game.start


PLAIN = {"terrain": "plain"}
FORKED = [FOREST | {"next": ["T2", "T3"]}, FOREST | {"next": "T4"}, FOREST, FOREST, FOREST]


def test_the_weather_holds_until_dawn():
    state = alone(alone(race().apply("set weather storm")))
    assert where(state, "Fox") == ("T1", 4)
    assert state.apply("camp").snapshot()["weather"] == "clear"


def test_dcs_can_be_changed():
    assert dc(overland().apply("set tracking DC change 3")) == 18
    state = race().apply("set advantage DC change -5")
    assert where(hour(state, "try Evade Hazards Fox", 10), "Fox") == ("T1", 4)


def test_a_quarry_that_is_moved_on_leaves_a_trail_and_one_moved_back_can_be_caught():
    state = overland(ahead={"progress": 3}, behind={"progress": 2})
    onward = play(state, "set progress Fox 9", "camp")
    assert where(hour(onward, "fast-track", 20), "Hound") == ("T1", 5)
    assert state.apply("set progress Fox 2").outcome.winner == "pursuers"


def test_orders_are_asked_afresh_after_a_change():
    state = play(overland(), "march", "set condition Fox unconscious")
    assert (body(state, "Fox"), state.legal_actions()) == ((0, "unconscious"), ["rest", "camp"])


def test_a_value_out_of_range_is_refused():
    with pytest.raises(IllegalActionError, match="from 0 to 20"):
        overland().apply("set hp Fox 21")


def test_a_speed():
    assert where(hour(race().apply("set speed Fox 50")), "Fox") == ("T1", 5)


def test_an_advantage_for_one_hour_on_a_plain():
    state = play(
        race(tile=PLAIN), "set most advantages Fox 1", "add advantage Fox Deer Path 8 Ride"
    )
    state = alone(state, "try Deer Path Fox", 8)
    assert where(state, "Fox") == ("T1", 4)
    assert where(state.apply("march"), "Fox") == ("T1", 7)


def test_one_of_the_rules_own_brings_its_skill():
    state = race({"skills": {"Climb": 5}}).apply("add advantage Fox climbing lead 12")
    assert order(state, "hustle", "try Climbing Lead Fox").check.chance() * 20 == 14


def test_an_advantage_is_taken_away_for_one_hour():
    state = race().apply("remove advantage Fox Notice Shortcut")
    assert "try Notice Shortcut Fox" not in state.apply("march").legal_actions()
    assert "try Notice Shortcut Fox" in alone(state).apply("march").legal_actions()


def test_a_new_tactic_is_for_its_side_with_its_cost_and_uses():
    state = hour(race().apply("add tactic Steal horses quarries 2 0 3 1"), "use Steal horses")
    assert (where(state, "Fox"), body(state, "Fox")) == (("T1", 5), (3, "fresh"))
    for each in (state, state.apply("camp")):
        assert "use Steal horses" not in each.apply("march").legal_actions()


def test_rulings_on_the_quarries_are_their_secret():
    log = []
    rulings = "add tactic A quarries 1", "set tile Fox T3", "add tactic B both 1", "set hp Hound 1"
    play(overland(), *rulings, log=log)
    assert [event.secret_to for event in log] == ["fugitives", "fugitives", None, None]


@pytest.mark.parametrize(("tile", "crossed"), [("T3", "T3"), ("T5", "T2")])
def test_pursuers_follow_quarries_who_are_moved_on_or_to_another_branch(tile, crossed):
    state = overland(tiles=FORKED, ahead={"start": "T2", "progress": 9}, behind={"progress": 15})
    state = hour(state.apply(f"set tile Fox {tile}"))
    assert where(state, "Fox") == (tile, 3)
    assert where(hour(state, "fast-track", 20), "Hound") == (crossed, 2)


def test_pursuers_are_moved_along_the_trail():
    state = overland(ahead={"start": "T3", "progress": 1}).apply("set tile Hound T3")
    assert ending(chasing(state, 20)) == ("pursuers", "caught")


def test_a_move_to_a_haven_or_the_destination_ends_the_chase():
    state = overland(tiles=[FOREST, FOREST, FOREST | {"haven": True}])
    assert ending(state.apply("set tile Fox T3")) == ("fugitives", "haven")
    assert ending(race().apply("set tile Hound T3")) == ("pursuers", "arrived")


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (["set tile Fox T2"], "at T2 already"),
        (["set tile Hound T3"], "the trail does not cross T3"),
        (["set tile Hound T2", "set tile Fox T3"], "T3 is not ahead of the pursuers"),
        (["camp", "again", "set progress Hound 3"], "on the move"),
        (["camp", "again", "add advantage Hound Crowd Control"], "their orders are given"),
        (["add advantage Fox Deer Path"], "give its DC and its skill"),
        (["set most advantages Fox 0", "add advantage Fox Crowd Control"], "allows no advantages"),
        (["add tactic Sing both 0"], "must change"),
        (["add tactic Run both 1", "add tactic RUN both 2"], "already a tactic"),
        ([f"add tactic Run{n} both 1" for n in range(9)], "at most 8"),
        (["camp", "camp", "set days 1"], "from 2 to 100"),
        (["give up pursuers", "set days 9"], "the game is over"),
    ],
)
def test_a_senseless_ruling_is_refused_with_the_reason(steps, reason):
    state = play(overland(tiles=FORKED, ahead={"start": "T2", "progress": 9}), *steps[:-1])
    with pytest.raises(IllegalActionError, match=reason):
        state.apply(steps[-1])


ENDED = {
    "caught": (lambda: chasing(overland(ahead={"progress": 1}), 20), "set progress Fox 5"),
    "haven": (
        lambda: hour(
            overland(
                tiles=[PLAIN, PLAIN, PLAIN | {"haven": True}], ahead={"start": "T2", "progress": 7}
            )
        ),
        "set tile Fox T2",
    ),
    "map's end": (
        lambda: hour(overland(ahead={"start": "T4", "progress": 15})),
        "set progress Fox 9",
    ),
    "lead": (
        lambda: alone(overland(ahead={"start": "T2", "progress": 15}, escape_lead=2)),
        "set tile Hound T2",
    ),
    "trail lost": (lambda: alone(overland(ahead={"trail_days": 6})), "set tracking DC change -2"),
    "time": (lambda: play(overland(days=1), "camp", "camp"), "set days 2"),
    "arrived": (lambda: alone(race(ahead={"start": "T2", "progress": 15})), "set tile Fox T2"),
}


@pytest.mark.parametrize("kind", ENDED)
def test_a_ruling_that_undoes_the_ending_reopens_the_chase(kind):
    state, ruling = ENDED[kind][0](), ENDED[kind][1]
    assert state.outcome.kind == kind
    with pytest.raises(IllegalActionError, match="would still be over"):
        state.apply("set weather rain")
    assert state.apply(ruling).legal_actions()


def test_a_hustle_that_ended_the_chase_is_paid_for_when_it_reopens():
    state = chasing(overland(ahead={"progress": 9}), "hustle", "fast-track", 20)
    state = hour(state, "hustle", "fast-track", 20)
    assert body(state.apply("set progress Fox 15"), "Hound") == (1, "fatigued")


def test_each_order_and_roll_names_the_member_whom_it_concerns():
    state = overland(pursuers=[{}, {}, {"boost": 10}]).apply("camp")
    deciders = []
    for step in (
        "march",
        "track Beagle",
        "fast-track",
        "walk Hound",
        "boost Collie",
        "aid Collie",
        10,
        10,
    ):
        deciders.append(state.actors[state.actor].name)
        state = play(state, step)
    assert deciders == ["Hound", "Hound", "Beagle", "Hound", *["Collie"] * 3, "Beagle"]
