"""What the log tells of a pursuit."""

import pytest

from hexchase.core.sides import Side
from hexchase.pursuit.tactics import TACTICS
from hexchase.pursuit.text import objective
from tests.pursuit.story import FAR_FOX, chase, fox, hawk, rabbit, skunk, squirrel


def told(story, *steps):
    state, log = story.state, []
    for step in steps:
        state = state.apply(step, log)
    return [event.text for event in log]


def test_moves_and_rounds():
    assert told(chase(rabbit("H8", spd=0), fox("H20", int=0)), "stay", "L", "FRF") == [
        "rabbit stays at H8.",
        "fox turns to face NW.",
        "Round 2.",
        "rabbit runs two hexes, turning right, to I7 facing NE.",
    ]


def test_a_roll_shows_its_sum_and_its_result():
    story = chase(rabbit("H8", spd=2), fox("H11")).wait().play("FFF", "speed-burst")
    assert told(story, "roll 4 3") == [
        "rabbit's Speed Burst against fox: 4 + 2 SPD = 6 against 3 + 3 INT = 6: failure.",
        "rabbit is caught by fox.",
        "The pursuers win.",
    ]


def test_the_ending_says_why_and_counts_catches_only_among_several():
    alone = chase(rabbit("H8"), FAR_FOX, refuge="H7").play("F")
    assert alone.outcome.reason == "rabbit reaches a refuge."
    pair = chase(rabbit("H8", spd=0), squirrel("B2"), fox("H11")).wait(2).play("FFF")
    assert pair.outcome.reason == "rabbit is caught by fox, and one catch is enough."


def test_a_name_is_never_read_as_a_template():
    assert told(chase(rabbit("H8", name="{1}"), FAR_FOX), "stay") == ["{1} stays at H8."]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("F", "runs one hex to H7 facing N"),
        ("FLLF", "runs two hexes, doubling back to the left, to G8 facing SW"),
        ("FRFRF", "runs three hexes, curving round to the right, to J7 facing SE"),
        ("vault,FJ", "runs three hexes, leaping an obstacle, to H5 facing N"),
        ("tumble left", "steps to its left, to G8 facing N"),
    ],
)
def test_a_fugitives_moves_are_told_in_plain_words(steps, words):
    story = chase(rabbit("H8", allowance=5, tactics=["vault", "tumble"]), FAR_FOX, minor="H6")
    assert f"rabbit {words}." in told(story, *steps.split(","))


def test_a_flight_is_told_in_plain_words():
    story = chase(rabbit("B2"), hawk("L20", name="Redtail", allowance=17)).wait()
    assert (
        told(story, "FFFLFFFFFF")[0] == "Redtail flies nine hexes, banking left, to F14 facing NW."
    )
    assert "flies six hexes, drifting right, to" in told(story, "drift", "FFFFF>")[1]


@pytest.mark.parametrize(
    ("count", "fields", "fugitives", "pursuers"),
    [
        (
            1,
            {},
            "rabbit must get home by round 20.",
            "Catch rabbit, or keep it from home for 20 rounds.",
        ),
        (
            1,
            {"goal": "survive"},
            "rabbit must stay free until round 20 ends.",
            "Catch rabbit by round 20.",
        ),
        (
            3,
            {},
            "All three must get home by round 20.",
            "Catch one of the three, or hold out for 20 rounds.",
        ),
        (
            3,
            {"catches": 2},
            "Two of the three must get home by round 20.",
            "Catch two of the three, or hold out for 20 rounds.",
        ),
        (
            2,
            {"catches": 2, "goal": "survive", "rounds": 1, "refuge": "A1"},
            "One of the two must stay free until round 1 ends, or get home.",
            "Catch both by round 1.",
        ),
    ],
)
def test_the_objective_is_told_from_each_side(count, fields, fugitives, pursuers):
    setup = chase(*[rabbit("H8"), squirrel("H9"), skunk("H10")][:count], FAR_FOX, **fields).setup
    assert [objective(setup, side) for side in Side] == [fugitives, pursuers]


def test_every_tactic_has_a_short_line_with_no_jargon():
    for tactic in TACTICS.values():
        assert 10 < len(tactic.gist) < 70
        assert not {"PD", "d6", "allowance", "Target", "hexside"} & set(tactic.gist[:-1].split())
