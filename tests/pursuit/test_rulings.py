"""The game master's rulings on the hex board."""

import pickle
from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.scenario.pursuit.from_position import scenario_from_position
from hexchase.scenario.reader import read_scenario
from tests.pursuit.story import FAR_FOX, chase, fox, hawk, rabbit, squirrel, wolf
from tests.pursuit.test_log import told


def field(**more):
    return chase(rabbit("H8"), fox("H11"), refuge="A1", water="B2", **more)


def pair(**more):
    return chase(rabbit("H8"), squirrel("D8"), fox("H11"), refuge="A1", **more)


def test_a_token_is_moved_and_turned_and_keeps_its_turn():
    story = field().play("set at rabbit D4", "SET facing Rabbit se")
    assert (story.animal("rabbit").pose, story.whose_turn) == ("D4 SE", "rabbit")
    assert story.play("F").animal("rabbit").at == "E5"
    assert told(field(), "set uses rabbit 1") == ["Ruling: uses for rabbit goes from 3 to 1."]


def test_a_token_moved_in_its_turn_leaves_its_trail_behind():
    assert "zig-zag" not in field().play("F", "set at rabbit D2").actions


def test_nobody_pounces_by_a_ruling_but_a_refuge_takes_a_fugitive_in():
    assert field().wait().play("set at fox H8").whose_turn == "fox"
    assert field().play("set at rabbit A1").winner == "fugitives"


def test_uses_hit_points_and_target():
    story = pair().play("set uses rabbit 0", "set hp rabbit 2", "set target fox squirrel")
    assert (story.ways_to("twist"), story.animal("rabbit").hp) == ([], 2)
    assert story.animal("fox").target == "squirrel"
    lost = story.play("set target fox nobody").wait(2)
    assert lost.play("find-target").animal("fox").target == "squirrel"


def test_a_use_given_during_a_pounce_counts_and_one_taken_does_too():
    assert field().wait().play("FFF", "set uses rabbit 0").actions == ["pass"]


def test_conditions_are_given_and_taken():
    story = field().play("set condition fox slowed", "set condition fox dizzy")
    assert story.wait().moves == {"stay", "F", "FF"}
    assert story.play("remove condition fox dizzy").animal("fox").conditions == {"slowed"}
    assert story.play("set condition fox none").animal("fox").conditions == set()
    assert field().play("set condition rabbit stopped").whose_turn == "fox"


def test_a_raptor_can_be_relieved_of_its_misjudging():
    story = chase(rabbit("H8"), hawk("H11")).play("freeze", "set condition red-tailed-hawk none")
    assert story.play("FFF", "pass").winner == "pursuers"


def test_terrain_changes_the_moves_at_once():
    assert "F" not in field().play("set terrain H7 water").moves
    assert field().play("set terrain H7 water", "set terrain H7 refuge", "F").winner == "fugitives"


def test_the_round_limit():
    assert field().play("set rounds 1").wait(2).outcome.kind == "time"


def test_a_new_pursuer_hunts_the_nearest_and_goes_last():
    story = pair().play("add pursuer Old Grim wolf D12 N juvenile")
    assert story.animal("Old Grim").target == "squirrel"
    assert story.wait(3).whose_turn == "Old Grim"
    assert not story.wait(3).ways_to("spin")


def test_a_new_fugitive_goes_in_this_round_unless_the_pursuers_have_begun():
    joins = "add fugitive Ash skunk H9 N"
    assert field().play(joins).wait().ways_to("spray") == ["spray"]
    assert field().wait().play(joins).wait().whose_turn == "rabbit"
    assert field().play(joins).animal("fox").target == "rabbit"


def test_a_removed_fugitives_hunter_names_a_new_target_and_the_turn_passes():
    story = pair(catches=2).play("remove rabbit")
    assert story.actions == ["target squirrel"]
    story = story.play("target squirrel")
    assert (story.whose_turn, [*story.snapshot()["animals"]]) == ("squirrel", ["squirrel", "fox"])
    assert story.play("set status squirrel caught").winner == "pursuers"


def test_removing_the_last_to_go_ends_the_round():
    story = chase(rabbit("H8"), FAR_FOX, wolf("B20")).wait(2).play("remove wolf")
    assert (story.round, story.whose_turn) == (2, "rabbit")


def test_a_catch_an_escape_and_the_clock_can_be_overruled():
    caught = field().wait().play("FFF", "pass", "set at rabbit H6 S")
    assert (caught.winner, caught.round, caught.whose_turn) == (None, 2, "rabbit")
    assert (caught.animal("rabbit").pose, caught.animal("fox").target) == ("H6 S", "rabbit")
    assert field().play("set at rabbit A1", "set at rabbit A2").whose_turn == "fox"
    assert field().play("give up", "set rounds 20").whose_turn == "rabbit"
    assert field(rounds=1).wait(2).play("set rounds 3").round == 2


def test_a_chase_given_up_before_the_die_placed_anyone_is_stored_and_reopened():
    ended = chase(rabbit("H8"), fox()).play("give up pursuers")
    assert ended.at(ended.position) == ended.state
    assert ended.play("set rounds 20", "roll 1").whose_turn == "rabbit"


def test_a_chase_stays_over_until_enough_have_been_brought_back():
    story = chase(rabbit("H1", spd=9), squirrel("G1"), fox("H11"), catches=2)
    story = story.play("last-ditch", "roll 1", "roll 6", "set at rabbit H5")
    assert story.winner == "fugitives"
    assert story.play("set at squirrel G5").winner is None


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("set at rabbit B2", "B2 is water, where rabbit cannot stand"),
        ("set at fox A1", "A1 is a refuge, where fox cannot stand"),
        ("set at rabbit Z99", "Z99 is not on the board"),
        ("set at rabbit home", "not a hex name"),
        ("set uses rabbit 4", "from 0 to 3"),
        ("set hp rabbit 0", "from 1 to 8"),
        ("set target fox fox", "one of rabbit, nobody"),
        ("set condition fox bristling", "condition must be one of"),
        ("F; set condition rabbit rattled", "it would end at once"),
        ("set terrain H8 water", "rabbit is at H8; move it first"),
        ("set terrain H8 refuge", "rabbit is at H8; move it first"),
        ("stay; end; stay; end; set rounds 1", "from 2 to 500"),
        ("remove fox", "each side needs at least one animal"),
        ("add pursuer FOX wolf D4 N", "the same name"),
        ("add fugitive Ash rabbit A1 N", "no fugitive may start on one"),
        ("add fugitive Ash wolf D4 N", "species must be one of"),
        ("stay; end; FFF; set at rabbit D4", "something else comes first"),
        ("set terrain H7 minor; set at rabbit A1; set at rabbit A1", "would leave the board again"),
        ("set at rabbit A1; set rounds 30", "there is no such ruling"),
    ],
)
def test_a_senseless_ruling_is_refused_with_the_reason(steps, reason):
    *before, last = steps.split("; ")
    assert reason in field().play(*before).refusal(last)


def test_a_ruling_may_not_strand_a_vault_or_decide_the_chase_by_a_removal():
    vaulting = chase(rabbit("H8", profession="fighter"), FAR_FOX, minor="H7").play("vault")
    assert "no move would be left for Vault" in vaulting.refusal("set terrain H7 open")
    assert "would end the chase" in pair().play("set at squirrel A1").refusal("remove rabbit")


def test_rulings_are_undone():
    game = Game("meadow")
    start = game.state
    game.play("add pursuer Grim wolf M7 N")
    game.undo()
    assert game.state == start


@pytest.mark.parametrize("name", ["meadow", "pack", "decoy", "fox-and-falcon"])
def test_random_games_with_random_rulings_reopen_from_their_saves(name, tmp_path):
    commands = set()
    for seed in range(4):
        game, random = Game(name, seed=seed), Random(seed)
        for _ in range(60):
            state = game.state
            if state.outcome or random.random() < 0.4:
                step = random.choice(state.adjustables()).example(random.choice)
            else:
                step = random.choice(
                    state.legal_actions() or [r for r, _ in state.chance_outcomes()]
                )
            try:
                game.play(step)
            except IllegalActionError:
                assert game.state == state
            else:
                commands.add(step.split()[0])
            state = game.state
            assert state.outcome or state.legal_actions() or state.check
            assert (
                game.scenario.start().at(state.position)
                == state
                == pickle.loads(pickle.dumps(state))
            )
            assert state.describe() and state.diagram()
        game.save(tmp_path / "game.json")
        assert Game.open(tmp_path / "game.json").state == game.state
        if game.state.running():
            assert [*scenario_from_position(game.scenario, game.state).problems()] == []
    assert commands >= {"set", "add", "remove"}


def test_the_present_position_becomes_a_scenario():
    scenario = read_scenario("meadow")
    state = scenario.start()
    prey, hunter = (actor.name for actor in state.actors)
    rulings = (
        f"set at {prey} M7",
        f"set uses {hunter} 1",
        "set terrain M8 tree",
        "add fugitive Ash skunk L7 S none",
    )
    for step in (*rulings, "stay", "end", "stay", "end", "stay", "end"):
        state = state.apply(step) if step != "end" or step in state.legal_actions() else state
    again = scenario_from_position(scenario, state).start()
    assert again.snapshot()["animals"] == state.snapshot()["animals"]
    assert (again.setup.board, again.setup.rounds) == (state.setup.board, scenario.rounds - 1)


def test_a_chase_that_ran_out_of_time_needs_at_least_one_more_round():
    assert "from 3 to 500" in field(rounds=2).wait(4).refusal("set rounds 2")


def test_the_name_suggested_for_a_newcomer_is_not_taken():
    story = chase(rabbit("H8", name="bramble"), FAR_FOX)
    adding = next(each for each in story.adjustables() if each.command == "add fugitive")
    assert adding.blanks[0].examples == ("Thistle", "Sorrel")
