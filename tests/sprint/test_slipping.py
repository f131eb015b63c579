"""Corners, walls and tricks."""

from collections import Counter
from fractions import Fraction

import pytest

from hexchase import IllegalActionError
from hexchase.core.settling import chance_tree
from hexchase.sprint.preview import odds_ahead, slip_odds
from tests.sprint.helpers import catches, lead, runner, sprinted
from tests.stories import play, sprint, told

GUARD = {"name": "Guard", "lead": 60}


def offering(kind, *pursuers, quarry=None, **chance):
    return sprint(*pursuers, quarry=quarry, chances=[{"kind": kind, "round": 1} | chance])


def test_a_fighter_who_wins_initiative_sees_the_thief_turn():
    steps = "slip corner", 6, 5
    state = play(offering("corner"), *steps)
    assert (state.outcome, lead(state)) == (None, 30)
    assert told(offering("corner"), *steps)[-1] == "Fighter sees which way Thief went."


def test_a_fighter_who_loses_initiative_has_to_guess():
    guessing = play(offering("corner", ways=3), "slip corner", 5, 6)
    assert (guessing.to_act, guessing.actor) == ("pursuers", 1)
    assert guessing.legal_actions() == ["guess 1", "guess 2", "guess 3"]
    assert play(guessing, "guess 2").dice == (3,)
    assert play(guessing, "guess 2", 2).outcome is None
    assert play(guessing, "guess 2", 1).outcome[::2] == ("fugitives", "slipped away")


def test_two_pursuers_who_take_both_ways_cannot_both_be_lost():
    state = play(offering("corner", {}, GUARD), "slip corner", 1, 5, "guess 1", 5)
    assert [offer.rule for offer in state.offers()] == [
        "Already taken by Fighter.",
        "Nobody has gone this way yet.",
    ]
    assert [play(state, "guess 2", way).position.pursuers for way in (1, 2)] == [[1], [2]]


DWARF = {"movement": 6, "lead": 361}


def test_only_a_pursuer_within_a_rounds_run_gets_to_a_wall_or_a_corner_in_time():
    assert play(offering("wall", DWARF), "slip wall", 6, 5).dice == (100,)
    assert "too far behind" in told(offering("wall", DWARF), "slip wall", 6, 5)[-1]
    assert play(offering("wall", DWARF | {"lead": 360}), "slip wall", 6, 5).outcome.kind == "wall"
    assert "guess" in play(offering("corner", DWARF), "slip corner", 6, 5).prompt()
    spent = {"lead": 121, "condition": "exhausted"}
    assert play(offering("wall", spent), "slip wall", 10, 1).outcome is None


def test_sliding_back_with_nobody_in_reach_costs_a_rounds_run():
    state = play(offering("wall", DWARF | {"lead": 900}), "slip wall", 1, 5, 51)
    assert (state.to_act, lead(state)) == ("fugitives", 900 - 360)


def test_the_nearest_who_can_get_there_catches_a_quarry_who_slides_back():
    slow = {"name": "Cook", "movement": 1, "lead": 61}
    state = offering("wall", {"lead": 200}, GUARD | {"lead": 100}, slow)
    state = play(state, "slip wall", 1, 5, 5, 5, 51)
    assert state.outcome.reason.startswith("Guard reaches Thief")
    assert (lead(state, "Guard"), lead(state)) == (0, 200)


def test_a_runners_own_climb_walls_percentage_comes_before_the_walls():
    state = offering("wall", {"climb": 30}, GUARD, quarry={"climb": 85})
    state = play(state, "slip wall", 1, 5, 5)
    assert state.check.chance() == Fraction(85, 100)
    assert play(state, 85).check.chance() == Fraction(30, 100)
    assert play(state, 85, 30).position.pursuers == [1]


def test_a_tie_goes_to_the_quarry():
    assert "guess" in play(offering("corner"), "slip corner", 5, 5).prompt()


def test_initiative_is_rolled_against_each_pursuer():
    state = play(offering("corner", {}, GUARD), "slip corner", 5, 9, "guess 1", 4, 2)
    assert runner(state, "Fighter")["status"] == "thrown-off"
    assert (runner(state, "Guard")["status"], state.outcome) == ("running", None)


@pytest.mark.parametrize(("condition", "penalty"), [("fatigued", 2), ("exhausted", 5)])
def test_tiredness_hinders_initiative_and_climbing(condition, penalty):
    state = offering("wall", quarry={"condition": condition, "initiative": -1}, climb=60)
    assert told(state, "slip wall", 3)[-1] == (
        f"Thief rolls 3 − 1 modifier + {penalty} {condition} = {2 + penalty} for initiative."
    )
    assert play(state, "slip wall", 3, 10).check.chance() == Fraction(60 - 5 * penalty, 100)


def test_the_thief_who_wins_initiative_makes_a_climb_walls_check():
    climbing = play(offering("wall", climb=60), "slip wall", 2, 7)
    assert climbing.dice == (100,)
    assert play(climbing, 60).outcome.winner == "fugitives"
    assert play(climbing, 61).outcome[::2] == ("pursuers", "wall")


def test_losing_initiative_to_anyone_at_a_wall_is_capture():
    state = play(offering("wall", {}, GUARD), "slip wall", 5, 6, 4)
    assert state.outcome.winner == "pursuers"
    assert state.outcome.reason.startswith("Guard reaches Thief")
    assert "attack or grapple" in state.outcome.reason


def test_pursuers_may_be_able_to_follow_over_a_wall():
    state = play(offering("wall", {}, GUARD, follow=20), "slip wall", 1, 5, 5, 1, 21, 20)
    statuses = [runner(state, name)["status"] for name in ("Fighter", "Guard")]
    assert (statuses, state.to_act) == (["thrown-off", "running"], "fugitives")


def test_a_trick_has_the_result_that_the_scenario_gives_it():
    state = offering("trick", {}, GUARD, result="Apples everywhere.", gain=40, loss=15)
    after = play(state, "slip trick", 5, 6, 4)
    assert (lead(after), lead(after, "Guard")) == (70, 45)
    assert "It works on Fighter. Apples everywhere." in told(state, "slip trick", 5, 6)


def test_a_trick_can_throw_a_pursuer_off_or_lose_the_whole_lead():
    state = offering("trick", loss=30)
    assert play(state, "slip trick", 5, 6).outcome.winner == "fugitives"
    assert play(state, "slip trick", 5, 4).outcome.winner == "pursuers"


def test_a_chance_comes_in_its_round_and_can_be_tried_once():
    state = offering("corner", round=2)
    assert "slip corner" not in state.legal_actions()
    assert "slip corner" in sprinted(state, 1).legal_actions()
    assert "slip corner" not in sprinted(state, 2).legal_actions()
    with pytest.raises(IllegalActionError, match="no chance to slip away left"):
        play(sprinted(state, 1), "slip corner", 6, 5, "slip corner")
    with pytest.raises(IllegalActionError, match="only the quarry"):
        play(sprinted(state, 1), "sprint", "slip corner")


def test_two_corners_in_one_round_keep_their_names():
    state = sprint(chances=[{"kind": "corner", "round": 1, "ways": ways} for ways in (2, 5)])
    assert play(state, "slip corner", 6, 5, "slip corner 2", 5, 6, "guess 5").dice == (5,)


def odds(state):
    return slip_odds(state.setup, state.position, 0)


def test_the_odds_of_slipping_away():
    first = Fraction(55, 100)  # of two d10, with ties
    assert odds(offering("corner", ways=4)) == (first * 3 / 4, first * 3 / 4, 0)
    assert odds(offering("wall", climb=60))[1:] == (Fraction(33, 100), Fraction(67, 100))
    assert odds(offering("trick", gain=40)) == (first, 0, 0)
    assert "Getting away: 33/100 (33%)" in offering("wall", climb=60).offers()[-1].rule


def every_end(state, so_far):
    """Every way that the dice can fall, with each guesser taking the next way."""
    for after, chance in chance_tree(state).items():
        if "guess 1" in (ways := after.legal_actions()):
            way = ways[len(after.position.phase.guesses) % len(ways)]
            yield from every_end(after.apply(way), so_far * chance)
        else:
            yield after, so_far * chance


@pytest.mark.parametrize("leads", [(20, 60, 800), (900, 800, 730)])
@pytest.mark.parametrize(
    "chance",
    [
        {"kind": "corner", "ways": 2},
        {"kind": "corner", "ways": 5},
        {"kind": "wall", "follow": 30},
        {"kind": "wall"},
        {"kind": "trick", "loss": 20},
        {"kind": "trick", "gain": 200, "loss": 19},
        {"kind": "trick", "gain": 0},
    ],
    ids=str,
)
def test_the_odds_shown_are_what_playing_every_roll_gives(chance, leads):
    party = [
        {"name": "Ann", "initiative": -3, "climb": 90},
        {"name": "Bo", "condition": "fatigued"},
    ]
    behind = [{"name": f"P{n}", "lead": feet, "initiative": n} for n, feet in enumerate(leads)]
    state = sprint(*behind, quarries=party, chances=[chance | {"round": 1}], lost_at=929)
    found = Counter()
    for end, p in every_end(state.apply(f"slip {chance['kind']}"), 1):
        pairs = zip(state.position.runners, end.position.runners, strict=True)
        set_back = any(now.lead > was.lead or now.status != was.status for was, now in pairs)
        found["works"] += p * (set_back and not catches(end))
        found["away"] += p * (not end.position.pursuers)
        found["caught"] += p * catches(end)
    assert odds(state)._asdict() == dict(found)


def test_the_odds_of_a_later_trick_leave_out_what_it_may_cost():
    state = sprint(
        chances=[{"kind": "wall", "round": 2}, {"kind": "trick", "round": 3, "loss": 99}]
    )
    assert odds_ahead(state.setup, state.position, 1) == (Fraction(55, 100), Fraction(55, 100), 0)
    assert odds_ahead(state.setup, state.position, 0).away == Fraction(55, 200)


def test_a_chance_has_the_manuals_defaults():
    corner, wall, trick = (offering(kind).setup.openings[0] for kind in ("corner", "wall", "trick"))
    assert (corner.ways, wall.climb, wall.follow, trick.gain, trick.loss) == (2, 50, 0, None, 0)
