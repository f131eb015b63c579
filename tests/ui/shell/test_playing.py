"""The frame round a game: turns, undo, hints, dice, the log and the ending."""

import pytest

from hexchase import Game
from hexchase.core.sides import FUGITIVES, PURSUERS, Outcome
from hexchase.game.dice import nth_roll
from hexchase.game.players import Player
from hexchase.ui.play.text import headline
from tests.ui.driver import repeat
from tests.ui.shell.lane import click_hex, end_turn, lane, rolls, run_home, steer, take_turn, where


def test_a_solo_game_from_the_title_to_the_rematch_by_mouse(driver):
    lane()
    for label in "New chase", "Your boards", "Start":
        driver.click(label)
    first = driver.screen
    for name in "C4", "C1":
        click_hex(driver, name)
        end_turn(driver)
    assert [step.by for step in first.game.steps].count(PURSUERS) >= 1
    assert driver.sees("The fugitives win")
    assert driver.sees(first.game.state.outcome.reason)
    driver.click("Rematch")
    assert where(driver.screen) == "C7"
    assert driver.screen.game.players == first.game.players


def test_a_hot_seat_game_by_keyboard_alone_names_who_decides(driver):
    screen = driver.play(lane())
    assert "Fugitives" in driver.texts()
    take_turn(driver, "FFF")
    assert "Pursuers" in driver.texts()
    assert "Fugitives" not in driver.texts()
    take_turn(driver, "F")
    take_turn(driver, "FFF")
    assert screen.game.state.outcome.winner is FUGITIVES
    assert driver.sees("What decided it")


def test_a_match_swaps_sides_and_keeps_the_score_across_a_break(driver):
    lane()
    driver.press("n", "5")
    driver.click("Human", nth=1)
    for nth, name in enumerate(["Зоя", "Ame 雨"]):
        driver.click("Name", nth)
        driver.type(name)
    driver.click("Match of two games")
    driver.click("Start")
    assert driver.sees("Зоя (fugitives)")
    run_home(driver)
    assert driver.sees("Зоя leads 1–0")
    driver.click("Leave")
    driver.click("Continue")
    driver.click("Next game")
    driver.press("escape")
    driver.click("Leave")
    driver.click("Continue")
    assert driver.sees("Ame 雨 (fugitives)")
    run_home(driver)
    assert driver.sees("The match is drawn, 1–1.")


def test_two_ais_can_be_paused_and_watched_to_the_end(driver):
    screen = driver.play("meadow")
    driver.press("escape")
    driver.click("Players")
    driver.click("Random", nth=0)
    driver.click("Random", nth=1)
    driver.press("escape", settle=False)
    driver.press("p")
    played = len(screen.game.steps)
    driver.settle()
    assert len(screen.game.steps) == played
    assert driver.sees("Paused")
    driver.click("Resume")
    assert screen.game.state.outcome
    assert driver.sees("What decided it")


def test_undo_takes_back_the_ais_reply_too(driver):
    screen = driver.play(lane(), pursuers="easy")
    start = screen.game.state
    assert driver.control("Undo").why_not
    take_turn(driver, "FFF")
    assert screen.game.state.snapshot()["round"] == 2
    repeat(lambda: driver.press("ctrl+z"), until=lambda: driver.control("Undo").why_not)
    assert screen.game.state == start


def test_undo_stops_at_a_roll_and_in_practice_the_dice_come_the_same(driver):
    screen = driver.play(lane(bush=True), seed=5)
    steer(driver, "FF")
    thrown = rolls(screen.game)
    assert thrown == [nth_roll(5, 0, (6,))]
    driver.press("u", "u", "u")
    assert rolls(screen.game) == thrown
    assert driver.sees("undo stops at the last roll")
    driver.press("escape")
    for label in "Settings", "Practice", "Done":
        driver.click(label)
    driver.press("u")
    assert where(screen) == "C7"
    steer(driver, "FF")
    assert rolls(screen.game) == thrown


def test_the_hint_gives_the_winning_move_and_can_play_it(driver):
    screen = driver.play(lane(rabbit="C4", fox="C8"))
    driver.click("Hint")
    assert screen.playback.suggestion == "FFF"
    assert driver.sees("Your chance to win")
    assert screen.game.steps == []
    driver.click("Play it")
    assert screen.game.state.outcome.winner is FUGITIVES


def test_every_roll_is_in_the_log_and_the_ending_weighs_the_luck(driver):
    screen = driver.play(lane(bush=True))
    take_turn(driver, "FF")
    (roll,) = [event for event in screen.game.events() if event.faces]
    driver.press("l")
    assert driver.sees(roll.text)
    driver.press("escape", "escape")
    driver.click("Give up")
    driver.click("Give up")
    assert driver.sees(f"passed {int(roll.passed)} of 1 roll, against {roll.chance:.1f} expected")


def test_a_roll_is_not_told_until_the_dice_lie_still_and_a_click_skips(driver):
    screen = driver.play(lane(bush=True))
    driver.app.change_settings(animation="normal")
    steer(driver, "FF", settle=False)
    repeat(driver.frame, until=lambda: screen.playback.beat and screen.playback.beat.event.faces)
    roll = screen.playback.beat.event
    assert not driver.sees(roll.text)
    driver.click_at((300, 300), settle=False)
    assert not screen.playback.beat or screen.playback.beat.event is not roll
    assert driver.sees(roll.text)


@pytest.mark.parametrize("tell", [lambda d: d.click("4"), lambda d: d.press("4")])
def test_real_dice_take_a_face_and_refuse_one_that_the_die_lacks(driver, tell):
    screen = driver.play(lane(bush=True), manual_dice=True)
    steer(driver, "FF")
    driver.press("7", "0")
    assert rolls(screen.game) == []
    assert driver.sees("from 1 to 6")
    tell(driver)
    assert rolls(screen.game) == ["roll 4"]


def play_to_a_d20(driver):
    screen = driver.play("fighter-and-thief", manual_dice=True)

    def sprint():
        screen.playback.play("sprint")
        driver.settle()

    repeat(sprint, until=lambda: screen.playback.awaits_dice)
    assert set(screen.game.state.dice) == {20}
    return screen


@pytest.mark.parametrize(
    ("keys", "face"),
    [(["1", "7"], 17), (["7"], 7), (["1", "enter"], 1), (["2", "backspace", "9"], 9)],
)
def test_a_d20_is_typed_digit_by_digit(driver, keys, face):
    screen = play_to_a_d20(driver)
    dice = len(screen.game.state.dice)
    driver.press(*keys * dice)
    assert rolls(screen.game) == ["roll" + f" {face}" * dice]


def test_a_ruling_is_checked_logged_and_undone(driver):
    screen = driver.play("fighter-and-thief")
    adjustable = next(
        adjustable
        for adjustable in screen.game.state.adjustables()
        if isinstance(adjustable.value, int)
    )
    label = adjustable.name[0].upper() + adjustable.name[1:]
    driver.click("Rulings")
    for typed in "many", str(adjustable.value + 1):
        driver.click(label)
        driver.type(typed)
        assert screen.game.steps == []
        driver.press("enter")
    assert [step.action for step in screen.game.steps] == [
        f"set {adjustable.name} {adjustable.value + 1}"
    ]
    assert driver.sees(screen.game.events()[-1].text)
    driver.click("Undo")
    assert screen.game.steps == []


def test_a_screen_with_secrets_is_hidden_until_the_next_person_is_ready(driver):
    screen = driver.play("stolen-bell")
    assert driver.labels() == ["I am ready"]
    driver.click("I am ready")
    assert driver.sees("Wren")

    def play_the_first_choice():
        screen.playback.play(screen.game.state.legal_actions()[0])
        driver.settle()

    repeat(play_the_first_choice, until=lambda: driver.labels() == ["I am ready"])
    assert not driver.sees("Wren")
    driver.press("enter")
    assert driver.sees("Pursuers")
    assert not driver.sees("Wren")


def test_the_result_leaves_the_board_in_view_and_enter_plays_again(driver):
    screen = driver.play(lane())
    field = screen.view.camera.centre(0)
    run_home(driver)
    assert driver.screen is screen
    assert driver.control("Rematch").rect.left > field[0]
    driver.press("enter")
    assert (screen.game.steps, where(screen)) == ([], "C7")


def test_restart_is_in_the_menu(driver):
    screen = driver.play(lane())
    take_turn(driver, "FF")
    driver.press("escape")
    driver.click("Restart")
    driver.press("enter")
    assert (screen.game.steps, where(screen)) == ([], "C7")


def test_a_game_master_has_no_curtain_and_one_key_shows_the_players_view(driver):
    screen = driver.play("stolen-bell")
    driver.press("enter", "escape")
    for label in "Players", "Game master", "Done":
        driver.click(label)
    while screen.game.state.to_act is not PURSUERS:
        screen.playback.play(screen.game.state.legal_actions()[0])
        driver.settle()
    assert screen.playback.can_act
    assert driver.sees("Wren")
    driver.press("f2")
    assert screen.playback.can_act
    assert not driver.sees("Wren")


def test_one_animal_can_be_given_to_the_ai(driver):
    screen = driver.play("warren")
    first = screen.game.state.actors[screen.game.state.actor].name
    driver.press("escape")
    driver.click("Players")
    driver.click("Easy", nth=1)
    driver.click("Done")
    assert screen.game.actor_players[first].who == "easy"
    assert screen.game.steps
    assert screen.playback.can_act


def test_digits_typed_while_a_die_rolls_go_to_the_next_die(driver):
    screen = play_to_a_d20(driver)
    driver.app.change_settings(animation="normal")
    driver.press("2", "0", "1", settle=False)
    assert screen.playback.moving
    driver.press("5")
    assert rolls(screen.game) == ["roll 20", "roll 15"]
    driver.press("u")
    assert rolls(screen.game) == ["roll 20"]


@pytest.mark.parametrize(("name", "said"), [("Ann", "Ann wins"), ("You", "You win")])
def test_the_winner_is_named_in_good_grammar(name, said):
    game = Game(lane(), 1, {FUGITIVES: Player(name=name), PURSUERS: Player()})
    assert headline(game, Outcome(FUGITIVES, "Home.", "refuge")) == said
