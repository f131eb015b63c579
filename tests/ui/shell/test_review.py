"""Going over a game."""

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import unsaved_client
from hexchase.game.game import Game
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.review import ReviewScreen
from tests.ui.driver import InlineWorker
from tests.ui.shell.lane import lane, run_home, where


def thrown_away():
    """Clover could have run home, but sat still, and let Vix pounce."""
    game = Game(lane(rabbit="C4", fox="C8"), seed=1)
    for action in "stay", "end", "FFFF", "pass":
        game.play(action)
    assert game.state.outcome.winner is PURSUERS
    return game


def test_a_mistake_is_marked_with_the_better_move_and_play_goes_on_from_it(driver, tmp_path):
    thrown_away().save(tmp_path / "lost.json")
    driver.drop(tmp_path / "lost.json")
    screen = driver.screen
    assert (screen.verdicts[0].side, screen.verdicts[0].kind) == (FUGITIVES, "mistake")
    driver.press("end")
    driver.click("Mistake at step 1")
    assert screen.playback.shown == 0
    driver.press("end", "n")
    assert screen.playback.shown == 0
    assert screen.playback.suggestion == "FFF"
    assert driver.sees("Mistake")
    driver.click("Play on from here")
    assert isinstance(driver.screen, PlayScreen)
    assert where(driver.screen) == "C4"
    assert Game.open(tmp_path / "lost.json").state.outcome


def test_stepping_scrubbing_and_watching(driver):
    screen = driver.play(lane())
    run_home(driver)
    game = screen.game
    driver.click("Review")
    assert isinstance(driver.screen, ReviewScreen)
    playback, graph = driver.screen.playback, driver.control("Win chance").rect
    driver.press("right", "right", "left")
    assert playback.state == game.states[1]
    driver.drag(graph.center, (graph.right + 50, graph.centery))
    assert playback.state == game.state
    assert driver.control("Play on from here").why_not
    driver.press("home")
    assert playback.state == game.start
    driver.click("Watch")
    assert playback.state == game.state


def test_the_log_is_saved_as_text(driver, tmp_path):
    game = thrown_away()
    driver.open(ReviewScreen(driver.app, unsaved_client(game), print))
    driver.press("s")
    driver.type(str(tmp_path / "ход игры"))
    driver.press("enter")
    saved = (tmp_path / "ход игры.txt").read_text(encoding="utf-8")
    assert all(event.text in saved for event in game.events())


def test_the_line_that_punishes_a_mistake_can_be_watched(driver):
    driver.open(ReviewScreen(driver.app, unsaved_client(thrown_away()), print))
    driver.click("See why")
    playback = driver.screen.playback
    driver.press("right", "right")
    assert "Clover stays at C4." in [event.text for event in playback.events]
    assert playback.shown >= 2
    driver.click("Back")
    driver.click("See better")
    driver.press("right")
    assert driver.screen.playback.state.outcome.winner is FUGITIVES


def test_a_hint_can_be_watched_without_playing_it(driver):
    screen = driver.play(lane())
    driver.press("h")
    driver.click("Watch")
    driver.press("right")
    assert driver.screen.playback.state != screen.game.state
    driver.click("Back")
    assert driver.screen is screen and not screen.game.steps


def test_a_review_becomes_exact_while_it_is_read(driver, monkeypatch):
    monkeypatch.setattr("hexchase.ui.screens.reviewing.Worker", InlineWorker)
    driver.app.ai_nodes = None
    game = Game(lane(), seed=1)
    game.play("F")
    driver.open(ReviewScreen(driver.app, unsaved_client(game), print))
    assert driver.sees("0 of 1 · exact")


def test_playing_on_from_a_game_between_ais_seats_the_player(driver):
    watched = driver.play(lane(), "random", "random").game
    driver.press("v", "p")
    assert driver.screen.playback.can_act
    assert driver.screen.game.players[PURSUERS].who == "random"
    assert watched.players[FUGITIVES].who == "random"
