import pygame
import pytest

from hexchase.core.sides import PURSUERS
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.scenario.reader import read_scenario
from hexchase.solo import next_game
from hexchase.solo.campaign.saved import Campaign
from hexchase.solo.difficulty import Measure
from hexchase.solo.record import load_record, record_path
from hexchase.ui import places
from hexchase.ui.screens.title import TitleScreen
from tests.solo.test_daily import BOARD, MONDAY


def run_home(driver):
    driver.screen.playback.play("FFF")
    driver.settle()


def found(driver):
    driver.app.go(places.Campaign(7))
    driver.settle()
    driver.press("1", "2", "3", "enter")


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_a_whole_year_is_played_and_told(driver, lanes, text_size):
    driver.app.change_settings(text_size=text_size)
    driver.click("A year in the warren")
    driver.click("Rename Ash")
    driver.type("Фома")
    driver.press("enter")
    for label in ("Фома", "Bea", "Cy", "Gentle", "Dig the warren"):
        assert not driver.app.ui.cut_short
        driver.click(label)
    year = driver.screen.campaign.year
    for _ in range(12 if text_size == "normal" else 1):
        assert not driver.app.ui.cut_short
        driver.press("a")
        run_home(driver)
        driver.click("Back to the warren")
        assert not driver.app.ui.cut_short
        if not year.ending:
            driver.click("Save up, and sleep")
    if text_size == "normal":
        assert driver.sees("Spring has come") and driver.sees("Фома, Bea and Cy dug the warren")
        driver.click("Leave")
        driver.click("Record")
        assert driver.sees("1 of 1")


def test_the_party_is_chosen_and_a_ware_bought(driver, lanes):
    found(driver)
    driver.click("Bea")
    driver.press("a")
    assert [animal.name for animal in driver.screen.game.scenario.fugitives] == ["Ash", "Bea"]
    driver.screen.playback.play("FFF")
    driver.settle()
    run_home(driver)
    driver.press("enter")
    driver.screen.campaign.year.deeds = 4
    driver.press("1")
    assert len(driver.screen.campaign.year.living) == 4


def test_leaving_a_chase_frees_the_campaign_and_coming_back_resumes_it(driver, lanes):
    found(driver)
    driver.press("a", "escape")
    driver.click("Leave")
    assert isinstance(driver.screen, TitleScreen)
    Campaign().close()
    driver.press("enter")
    assert driver.screen.game.scenario.name == "The Lane"


def test_another_seed_asks_before_giving_a_year_up(driver, lanes):
    found(driver)
    driver.press("escape")
    driver.app.go(places.Campaign(8))
    driver.settle()
    driver.press("enter")
    assert driver.screen.campaign.year.seed == 7


def test_the_daily_result_can_be_copied(driver, lanes):
    driver.app.go(places.Daily(MONDAY))
    driver.settle()
    driver.click("Play")
    run_home(driver)
    driver.click("Copy result")
    assert pygame.scrap.get_text() == load_record().dailies[MONDAY].line
    driver.click("Done")
    assert "Play again, unscored" in driver.labels()


def test_a_win_shows_its_medal_and_offers_the_easiest_board_left(driver, monkeypatch):
    shares = {"marsh": 0.3, "orchard": 0.7, "meadow": 0.5}
    measures = {name: Measure(name, name, "pursuit", 10, share) for name, share in shares.items()}
    monkeypatch.setattr(next_game, "measures", lambda: measures)
    driver.app.go(places.Play(Game(BOARD, players={PURSUERS: Player("normal")})))
    driver.settle()
    run_home(driver)
    assert driver.sees("A silver medal")
    driver.press("enter")
    game = driver.screen.game
    assert game.scenario == read_scenario("orchard") and game.players[PURSUERS].who == "normal"


def test_an_unreadable_record_is_told_of_and_stops_nothing(driver, home):
    home.mkdir(exist_ok=True)
    record_path().write_text("{")
    driver.click("Record")
    assert driver.sees("cut short or damaged")
    driver.press("enter", "n")
    assert "Start" in driver.labels()
