"""What a review marks, and the reasons that it and the hints give."""

import json

import pytest

import hexchase
from hexchase.ai.pursuit import PursuitAI
from hexchase.ai.review import exact_review, review, turning_point
from hexchase.ai.verdict import points_thrown_away
from hexchase.core.sides import FUGITIVES, PURSUERS
from tests.cli.runner import hexchase as command
from tests.pursuit.story import chase, fox, rabbit
from tests.ui.shell.lane import lane

SMALL = {"size": (5, 10), "last_ditch": [], "rounds": 4}
DODGE = 15 / 36
"""One d6 beats another so often, with SPD equal to INT."""


def played(story, *steps):
    states = [story.state]
    for step in steps:
        states.append(states[-1].apply(step))
    return states, steps


def sat_still():
    """It could have run home, and then its dodge fails."""
    story = chase(rabbit("C4", spd=1), fox("C8", int=1, allowance=4), refuge="C1", **SMALL)
    return played(story, "stay", "end", "FFFF", "speed-burst", "roll 1 6")


@pytest.mark.parametrize("reviewer", [exact_review, lambda *game: list(review(*game, nodes=100))])
def test_a_mistake_is_told_from_bad_luck(reviewer):
    verdicts = reviewer(*sat_still())
    assert [(v.kind, v.side) for v in verdicts if v.kind] == [
        ("mistake", FUGITIVES),
        ("bad luck", FUGITIVES),
    ]
    assert verdicts[-1].before == pytest.approx(DODGE, abs=0.005)
    assert points_thrown_away(verdicts, FUGITIVES) == pytest.approx(100 * (1 - DODGE), abs=1)
    assert points_thrown_away(verdicts, PURSUERS) == pytest.approx(0, abs=0.5)


def test_the_turning_point_names_the_reply_and_the_better_move():
    verdict = turning_point(*sat_still(), nodes=100)
    # Staying lost nothing yet: one step more would have been out of the fox's reach.
    assert (verdict.index, verdict.better) == (1, "speed-burst")
    assert "fox can pounce on rabbit at C4, with a 58% chance to catch it" in verdict.text
    assert "run into the refuge at C1" in verdict.better_reason


def test_a_game_that_was_lost_already_has_no_mistake():
    story = chase(rabbit("C9", spd=0), fox("C3", "S"), refuge="C1", **SMALL | {"rounds": 2})
    assert not any(verdict.kind for verdict in review(*played(story, "stay"), nodes=100))


def test_a_review_does_not_depend_on_what_was_thought_about_before():
    story = chase(rabbit("C9", spd=2), fox("A10", int=1), refuge="C1", **SMALL)
    game = played(story, "F", "end", "FF")
    first = list(review(*game, nodes=100))
    hexchase.analyse(game[0][-1], seconds=0.05)
    list(review(*sat_still(), nodes=100))
    assert list(review(*game, nodes=100)) == first


def test_a_reason_names_the_tactic_and_what_it_takes_away():
    # From C4 facing NE, only a Twist puts the refuge, three hexes north, straight ahead.
    story = chase(rabbit("C4", spd=1), fox("C10", allowance=4), refuge="C1", **SMALL)
    states, steps = played(story, "R", "end", "FFFF", "worry", "end")
    line = [state.read(step) for state, step in zip(states, steps, strict=False)]
    assert PursuitAI().flaw(story.state, line) == (
        "With rabbit at C4 facing NE, fox can run to C6 and play Worry,"
        " and then rabbit cannot get home by Twist."
    )


def test_an_analysis_is_exact_when_there_is_time_to_solve_the_board():
    state = chase(rabbit("C9", spd=1), fox("A10", int=1), refuge="C1", **SMALL).state
    assert hexchase.analyse(state, seconds=600).exact


def test_the_review_command(tmp_path):
    game = hexchase.Game(lane(rabbit="C4", fox="C8"), seed=1)
    for action in "stay", "end", "FFFF", "pass":
        game.play(action)
    game.save(tmp_path / "lost.json")
    facts = json.loads(command("review", tmp_path / "lost.json", "--json").out)
    assert facts["exact"]
    assert [step["action"] for step in facts["steps"]] == ["stay", "end", "FFFF", "pass"]
    first, *_, last = facts["steps"]
    assert (first["mark"], first["better"], last["chance"]) == ("mistake", "FFF", 0)
    assert "Vix" in first["reason"]
    assert "A mistake: staying put" in command("review", tmp_path / "lost.json").out
    assert command("review", tmp_path / "none.json").status
