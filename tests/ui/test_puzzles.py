"""Puzzles in the window, with the mouse."""

from hexchase.solo.puzzles.catalogue import find_puzzle, puzzles
from hexchase.solo.record import load_record
from hexchase.ui import places
from tests.solo.puzzles.samples import DAWDLE, ONE_RUN_FROM_HOME
from tests.ui.pursuit.seat import Seat


def test_a_wrong_try_is_answered_and_hints_lead_to_the_end(driver):
    puzzle = next(p for p in puzzles() if (p.turns, p.chance, p.themes) == (2, 1, ["sidestep"]))
    driver.app.go(places.Puzzles(puzzle))
    driver.settle()
    assert driver.sees("within two turns")
    Seat(driver, driver.screen).do("stay")
    assert driver.sees("Not this time.")
    driver.click("Try again")
    seat = Seat(driver, driver.screen)
    assert seat.state == puzzle.position()
    while not seat.state.outcome:
        driver.press("h", "h", "h")
        seat.do(seat.screen.playback.suggestion)
    assert driver.sees(puzzle.why)
    driver.click("Next")
    assert driver.screen.attempt.exercise.puzzle != puzzle
    driver.press("escape")
    assert driver.sees(f"1 of {len(puzzles())} solved")
    assert load_record().puzzles[puzzle.name].tries == 2


def test_no_click_on_the_board_plays_a_tactic_for_the_player(driver):
    puzzle = next(p for p in puzzles() if p.turns == 1 and p.themes[0] == "vault")
    driver.app.go(places.Puzzles(puzzle))
    driver.settle()
    assert not driver.screen.view.input.previews.prizes


def test_the_title_leads_to_the_sets_and_to_a_theme(driver):
    driver.click("Puzzles")
    assert driver.sees("Ratings are computed")
    driver.click("Theme")
    driver.click("Vault")
    driver.click("Next puzzle")
    assert "vault" in find_puzzle(driver.screen.attempt.exercise.title).themes


def test_a_lost_game_offers_its_mistakes(driver):
    seat = Seat(driver, driver.play(ONE_RUN_FROM_HOME))
    for action in DAWDLE:
        seat.do(action)
    driver.click("Try your mistakes again")
    assert driver.sees("Mistake 1 of 1")
    Seat(driver, driver.screen).do("FFF")
    assert driver.sees("Solved!")
    driver.click("Next")
    assert driver.screen is seat.screen
