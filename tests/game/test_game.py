"""Dice, undo and matches."""

from collections import Counter

import pytest

from hexchase import Game, IllegalActionError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.dice import nth_roll
from hexchase.game.players import Player
from tests.game.helpers import BRAMBLE, play_randomly, small_game


def clover(game):
    return game.state.snapshot()["animals"]["Clover"]


def test_a_seed_fixes_the_game():
    first, again, other = (play_randomly("rooftops", seed) for seed in (1, 1, 2))
    assert first.log_text() == again.log_text()
    assert [step.action for step in first.steps] != [step.action for step in other.steps]


def test_two_dice_are_fair_and_independent():
    throws = Counter(nth_roll(1, n, (6, 6)).faces for n in range(7200))
    chi_square = sum((count - 200) ** 2 / 200 for count in throws.values())
    assert len(throws) == 36
    assert chi_square < 66.6  # the 99.9th percentile, with 35 degrees of freedom


def test_play_rolls_the_dice_that_an_action_calls_for():
    move, roll = small_game(BRAMBLE).play("FL")
    assert (move.action, move.by) == ("FL", "fugitives")
    assert (roll.action, roll.by) == (nth_roll(1, 0, (6,)), "chance")


@pytest.mark.parametrize(("face", "facing"), [(3, "NE"), (4, "N")])
def test_real_dice_wait_for_their_faces(face, facing):
    game = small_game(BRAMBLE, manual_dice=True)
    game.play("FL")
    with pytest.raises(IllegalActionError, match="a face from 1 to 6"):
        game.play("roll 7")
    game.play(f"roll {face}")
    assert (clover(game)["at"], clover(game)["facing"]) == ("E1", facing)
    assert game.luck()[FUGITIVES] == (1, face > 3, 0.5)


def test_an_illegal_action_changes_nothing():
    game = small_game()
    with pytest.raises(IllegalActionError, match="allowance is 3"):
        game.play("FFFF")
    assert (game.steps, game.state) == ([], game.start)


def test_undo_takes_back_one_decision_at_a_time():
    game = small_game()
    game.play("F"), game.play("end")
    game.undo()
    assert (clover(game)["at"], game.state.to_act) == ("E2", "fugitives")
    game.undo()
    assert game.state == game.start
    with pytest.raises(IllegalActionError, match="nothing to take back"):
        game.undo()


def test_undo_takes_the_ais_answer_back_with_the_persons_action():
    game = small_game(players={PURSUERS: Player("easy")})
    game.play("F"), game.play("end"), game.play("stay")
    game.undo()
    assert [step.action for step in game.steps] == ["F"]


def test_undo_stops_at_a_roll_but_in_practice_and_then_the_dice_come_the_same():
    for seed in range(6):
        game = small_game(BRAMBLE, seed)
        _, roll = game.play("FL")
        with pytest.raises(IllegalActionError, match="undo stops at the last roll"):
            game.undo()
        game.undo(practice=True)
        assert game.state == game.start
        assert game.play("FR")[1].action == roll.action


def test_a_ruling_is_logged_and_can_be_undone():
    game = Game("fighter-and-thief", seed=1)
    game.play("set lead Fighter 123")
    assert "123" in game.log_text()
    game.undo()
    assert game.state == game.start


def test_a_branch_leaves_its_game_alone():
    game = play_randomly("meadow", seed=1, steps=8)
    log, branch = game.log_text(), game.branch(3)
    assert branch.state == game.states[3]
    branch.play("give up")
    assert game.log_text() == log


def test_in_a_match_the_players_change_sides_and_keep_their_points():
    players = {FUGITIVES: Player(name="Ann"), PURSUERS: Player("hard")}
    first = small_game(players=players, match_game=1)
    first.play("give up pursuers")
    second = first.rematch()
    assert second.label(PURSUERS) == "Ann (pursuers)"
    second.play("give up fugitives")
    assert second.score() == {FUGITIVES: 0, PURSUERS: 2}
    assert second.rematch().score() == {FUGITIVES: 0, PURSUERS: 0}


def test_a_seed_is_a_whole_number():
    with pytest.raises(TypeError, match="whole number"):
        Game("meadow", seed="7")
