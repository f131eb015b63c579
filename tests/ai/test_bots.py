"""The levels, in positions where the right play follows from the rules."""

import pytest

import hexchase
from hexchase.ai.bots import LEVELS
from hexchase.ai.simulation import play_game
from hexchase.core.sides import FUGITIVES, PURSUERS
from tests.pursuit.story import chase, fox, rabbit, squirrel

THINKERS = ["easy", "normal", "hard"]
SMALL = {"size": (11, 12), "last_ditch": []}


def choice(level, story, seed=0):
    return hexchase.bot(level, seed=seed, nodes=300).choose(story.state)


@pytest.mark.parametrize("level", THINKERS)
def test_a_rabbit_that_must_be_home_in_this_turn_goes_home(level):
    story = chase(rabbit("H8", spd=0), fox("B2"), refuge="H5", rounds=1, **SMALL)
    assert {choice(level, story, seed) for seed in range(5)} == {"FFF"}


@pytest.mark.parametrize("level", THINKERS)
def test_a_fox_pounces_on_a_rabbit_that_would_be_home_next_turn(level):
    story = chase(rabbit("H6", spd=0), fox("H11", int=0), refuge="H5", **SMALL).wait()
    assert {choice(level, story, seed) for seed in range(5)} == {"FFFFF"}


@pytest.mark.parametrize("level", THINKERS)
def test_a_last_use_is_spent_on_a_reaction(level):
    story = chase(rabbit("H6", spd=1), fox("H11", int=3), refuge="H5", **SMALL)
    assert choice(level, story.wait().play("FFFFF")) == "speed-burst"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_speed_burst_is_found_when_home_is_one_hex_too_far(level):
    story = chase(rabbit("H9", spd=1), fox("B2", int=0), refuge="H5", rounds=1, **SMALL)
    for _ in range(2):
        story = story.play(choice(level, story))
    assert story.winner == "fugitives"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_no_tactic_is_wasted_with_the_fox_shut_away(level):
    story = chase(rabbit("H11"), fox("A1"), water="A2 B1", refuge="H2", **SMALL)
    players = {FUGITIVES: hexchase.bot(level, 1, nodes=300), PURSUERS: hexchase.bot("random", 1)}
    result = play_game(story.state, players, seed=1)
    assert result.outcome.kind == "refuge"
    assert result.rounds <= 5
    assert set(result.tactics) <= {"speed-burst", "spin"}


@pytest.mark.parametrize("level", THINKERS)
def test_a_rabbit_in_a_hopeless_place_still_makes_a_run_for_it(level):
    story = chase(rabbit("F12", spd=0), fox("F5", "S", allowance=6), refuge="F1", **SMALL)
    for seed in range(3):
        players = {
            FUGITIVES: hexchase.bot(level, seed, nodes=100),
            PURSUERS: hexchase.bot("normal", seed, nodes=100),
        }
        assert play_game(story.state, players, seed).outcome.kind != "time"


def test_with_no_refuge_a_rabbit_heads_for_the_last_ditch():
    story = chase(rabbit("F9"), fox("A12"), water="A11 B11 B12", size=(11, 12), last_ditch=["F1"])
    players = {FUGITIVES: hexchase.bot("hard", 1, nodes=300), PURSUERS: hexchase.bot("random", 1)}
    assert "last-ditch" in play_game(story.state, players, seed=1).tactics


def test_a_fox_switches_to_the_prey_that_it_can_catch():
    story = chase(
        rabbit("B2", spd=0),
        squirrel("H6", spd=0),
        fox("H11", target="rabbit"),
        refuge="B1 H5",
        **SMALL,
    )
    assert choice("hard", story.wait(2)) == "switch-target squirrel"


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_seed_and_a_node_budget_repeat_a_game(level):
    state = chase(rabbit("H11"), fox("B10"), refuge="F2", minor="G8 H6", **SMALL).state

    def game():
        players = {side: hexchase.bot(level, seed=4, nodes=60) for side in (FUGITIVES, PURSUERS)}
        return play_game(state, players, seed=4).fingerprint

    assert game() == game()


def test_even_a_moment_is_enough_for_a_legal_choice():
    state = hexchase.load("warren")
    assert hexchase.bot("hard", seconds=1e-6).choose(state) in state.legal_actions()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "expert"}, "not a level"),
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"nodes": 0}, "at least 1"),
    ],
)
def test_a_bad_level_or_budget_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        hexchase.bot(**arguments)


def test_there_is_nothing_to_choose_at_a_roll_or_at_the_end():
    pounced = chase(rabbit("H6"), fox("H11"), **SMALL).wait().play("FFFFF")
    for step, why in (("speed-burst", "dice come first"), ("pass", "game is over")):
        with pytest.raises(hexchase.IllegalActionError, match=why):
            choice("hard", pounced.play(step))


def test_a_bot_given_a_whole_game_says_what_it_wants():
    with pytest.raises(TypeError, match=r"game\.state"):
        hexchase.bot("easy").choose(hexchase.Game("meadow", seed=1))
