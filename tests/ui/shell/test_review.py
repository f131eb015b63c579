"""Going over a game."""

import pytest

from hexchase.ai import review as judging
from hexchase.ai.analysis import Analysis
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.client import unsaved_client
from hexchase.game.game import Game
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.review import ReviewScreen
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
    assert screen.table.shown == 0
    driver.press("end", "n")
    assert screen.table.shown == 0
    assert screen.table.suggestion == "FFF"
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
    table, graph = driver.screen.table, driver.control("Win chance").rect
    driver.press("right", "right", "left")
    assert table.state == game.states[1]
    driver.drag(graph.center, (graph.right + 50, graph.centery))
    assert table.state == game.state
    assert driver.control("Play on from here").why_not
    driver.press("home")
    assert table.state == game.start
    driver.click("Watch")
    assert table.state == game.state


def test_the_log_is_saved_as_text(driver, tmp_path):
    game = thrown_away()
    driver.open(ReviewScreen(driver.app, unsaved_client(game), print))
    driver.press("s")
    driver.type(str(tmp_path / "ход игры"))
    driver.press("enter")
    saved = (tmp_path / "ход игры.txt").read_text(encoding="utf-8")
    assert all(event.text in saved for event in game.events())


def verdict_on(monkeypatch, state, step, chances, before=0.8):
    """`chances` says what the AI makes of the position after each step."""
    values = {state.apply(each): chance for each, chance in chances.items()}
    monkeypatch.setattr(judging, "analyse", lambda at, *_: Analysis(values[at]))
    return judging.weigh(state, step, 0, Analysis(before, action="FFF"), None)[0]


@pytest.mark.parametrize(("after_the_best", "kind"), [(0.8, "mistake"), (0.35, None)])
def test_a_fall_is_a_mistake_only_if_the_best_move_avoids_it(monkeypatch, after_the_best, kind):
    chances = {"F": 0.3, "FFF": after_the_best}
    assert verdict_on(monkeypatch, Game(lane()).state, "F", chances).kind == kind


@pytest.mark.parametrize(
    ("before", "after", "best", "kind"),
    [
        (0.11, 0.0, 0.11, "mistake"),
        (0.12, 0.02, 0.12, "mistake"),
        (0.12, 0.06, 0.12, None),
        (0.05, 0.0, 0.05, None),
        (0.11, 0.0, 0.02, None),
    ],
)
def test_throwing_away_a_slim_chance_is_a_mistake(monkeypatch, before, after, best, kind):
    chances = {"F": after, "FFF": best}
    assert verdict_on(monkeypatch, Game(lane()).state, "F", chances, before).kind == kind


def test_a_long_shot_that_fails_is_no_bad_luck(monkeypatch):
    state = Game(lane(bush=True)).state.apply("FF")
    assert verdict_on(monkeypatch, state, "roll 1", {"roll 1": 0.0}, before=0.11).kind is None


def test_a_fall_by_the_dice_is_bad_luck(monkeypatch):
    state = Game(lane(bush=True)).state.apply("FF")
    verdict = verdict_on(monkeypatch, state, "roll 1", {"roll 1": 0.3})
    assert (verdict.kind, verdict.side, verdict.better) == ("bad luck", FUGITIVES, None)


def test_playing_on_from_a_game_between_ais_seats_the_player(driver):
    watched = driver.play(lane(), "random", "random").game
    driver.press("v", "p")
    assert driver.screen.table.can_act
    assert driver.screen.game.players[PURSUERS].who == "random"
    assert watched.players[FUGITIVES].who == "random"
