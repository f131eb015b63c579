"""The clock, Constitution checks, fatigue and exhaustion."""

from fractions import Fraction

import pytest

from hexchase import IllegalActionError
from hexchase.sprint.setup import Gait
from hexchase.sprint.stamina import Stamina, rounds_to_check
from tests.sprint.helpers import LEVEL_ROUND, lead, runner, sprinted
from tests.stories import play, sprint, told

TIRELESS = {"endurance": True, "constitution": 25, "lead": 900}


def at_the_first_check():
    return sprinted(sprint(TIRELESS, quarry={"constitution": 12}), 6)


def needed(state):
    assert state.check.purpose.startswith("Constitution check for Thief")
    return state.check.chance() * 20


def test_five_rounds_are_free_and_the_sixth_brings_a_check_for_each_runner():
    assert sprinted(sprint(), 5).to_act == "fugitives"
    state = sprinted(sprint(), 6)
    assert needed(state) == 10
    assert play(state, 1).check.purpose.startswith("Constitution check for Fighter")


def test_the_penalty_is_1_in_the_seventh_round_and_2_in_the_eighth():
    sixth = at_the_first_check()
    seventh = play(sixth, 12, *LEVEL_ROUND)
    eighth = play(seventh, 11, *LEVEL_ROUND)
    assert [needed(state) for state in (sixth, seventh, eighth)] == [12, 11, 10]


def test_endurance_puts_the_first_check_off_until_ten_rounds_have_passed():
    state = sprinted(sprint(TIRELESS, quarry={"endurance": True}), 10)
    assert state.to_act == "fugitives"
    assert needed(sprinted(state, 1)) == 10


def test_a_first_failure_is_fatigue_and_resets_the_penalty():
    state = play(at_the_first_check(), 1, *LEVEL_ROUND, 12)
    assert runner(state, "Thief")["condition"] == "fatigued"
    assert play(state, "sprint", "sprint").check.chance() == Fraction(10 - 2, 20)
    assert needed(sprinted(state, 1)) == 12 - 2
    assert told(state, *LEVEL_ROUND, 1, *LEVEL_ROUND, 9)[-2] == (
        "Thief, with 9 on the clock, rolls 9 against "
        "Constitution 12 − 2 fatigued − 1 cumulative = 9: passes."
    )


def test_a_second_failure_is_exhaustion_and_leaves_only_normal_speed():
    state = play(at_the_first_check(), 13, *LEVEL_ROUND, 11)
    assert runner(state, "Thief")["condition"] == "exhausted"
    assert state.legal_actions() == ["normal"]
    assert lead(play(state, "normal", "full")) == 900 + 120 - 360
    with pytest.raises(IllegalActionError, match="Thief is exhausted"):
        state.apply("run")


def test_at_a_run_the_checks_come_in_turns_of_ten_rounds():
    state = play(sprint(TIRELESS), *("run", "run") * 59)
    first = play(state, "run", "run")
    assert needed(first) == 10
    assert needed(play(first, 1, *("run", "run") * 10)) == 9


def test_sprinting_and_running_wind_the_same_clock():
    state = play(sprinted(sprint(TIRELESS), 5), *("run", "run") * 3)
    assert runner(state, "Thief")["clock"] == 5.3
    assert needed(sprinted(state, 1)) == 10


@pytest.mark.parametrize("gait", ["full", "normal"])
def test_slower_gaits_can_be_kept_up(gait):
    state = play(at_the_first_check(), 1, *(gait, gait) * 50)
    assert (state.to_act, runner(state, "Thief")["clock"]) == ("fugitives", 6)


def test_by_default_a_pursuer_who_hangs_back_can_wear_the_quarry_out():
    state = play(sprint(), *("sprint", "run") * 6, 20, "sprint", "run", 20)
    assert (lead(state), runner(state, "Fighter")["condition"]) == (30 + 7 * 180, "fresh")
    assert play(state, *("normal", "sprint") * 3).outcome.winner == "pursuers"


@pytest.mark.parametrize(
    ("clock", "gait", "rounds"),
    [(0, "sprint", 6), (53, "sprint", 1), (53, "run", 7), (60, "run", 10), (59, "full", None)],
)
def test_when_the_next_check_falls(clock, gait, rounds):
    assert rounds_to_check(sprint().setup.runners[0], Stamina(clock), Gait(gait)) == rounds


def test_the_log_tells_of_tiring_only_after_a_failure():
    first = at_the_first_check()
    assert told(first, 13)[1] == "Thief is fatigued: −2 on ability checks."
    assert told(first, 13, *LEVEL_ROUND, 11)[-2].endswith("and no faster than normal speed.")
    assert not any("fatigued" in line for line in told(first, 12))
