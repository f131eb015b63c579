"""The title page, the picker, saved games and settings."""

import os

import pytest

from hexchase.core.sides import PURSUERS
from hexchase.game.game import Game
from hexchase.game.saved_games import named_save, saved_games
from hexchase.scenario.catalogue import entries
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.scenario_list import shelf_of
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.settings import load_settings, settings_path
from tests.ui.driver import Driver
from tests.ui.shell.lane import lane, take_turn, where


def leave(driver):
    driver.press("escape")
    driver.click("Leave")


@pytest.mark.parametrize(
    "label", ["New chase", "Learn to play", "Saved games", "Rules", "Board editor", "Settings"]
)
def test_each_page_opens_and_escape_comes_back(driver, label):
    driver.click(label)
    assert not isinstance(driver.screen, TitleScreen)
    driver.press("escape")
    assert isinstance(driver.screen, TitleScreen)


def test_the_picker_offers_and_describes_every_shipped_chase(driver):
    driver.click("New chase")
    for entry in sorted(entries(), key=shelf_of):
        if entry.scenario.name not in driver.labels():
            driver.click(shelf_of(entry))
        driver.click(entry.scenario.name)
        assert driver.sees(entry.scenario.description)


def test_a_broken_board_is_marked_and_the_others_still_play(driver):
    lane().with_name("broken.toml").write_text("map = 3")
    driver.press("n", "5")
    driver.click("broken.toml")
    assert driver.sees("Cannot be read")
    assert "Start" not in driver.labels()
    driver.click("Lane")
    driver.press("enter")
    assert driver.screen.game.scenario.name == "Lane"


def test_a_dropped_scenario_is_offered_and_a_dropped_oddity_is_explained(driver, tmp_path):
    driver.drop(lane(name="Тропа").rename(tmp_path / "my тропа.toml"))
    driver.click("Start")
    assert driver.screen.game.scenario.name == "Тропа"
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\xff")
    for odd in tmp_path / "photo.png", tmp_path, tmp_path / "gone.json":
        driver.drop(odd)
        assert driver.sees("cannot be opened")
        driver.click("OK")


def test_a_random_chase_starts_from_the_picker(driver):
    driver.press("n", "r")
    driver.click("Play")
    assert isinstance(driver.screen, PlayScreen)


def test_the_seats_of_the_last_game_are_remembered(driver):
    driver.click("New chase")
    driver.click("Random", nth=1)
    driver.click("Start")
    assert load_settings().pursuers == "random"
    leave(driver)
    driver.press("n", "enter")
    assert driver.screen.game.players[PURSUERS].who == "random"


def test_continue_goes_on_and_a_new_game_destroys_nothing(driver):
    assert "Continue" not in driver.labels()
    for letters in "F", "FF":
        driver.play(lane())
        take_turn(driver, letters)
        leave(driver)
    driver.click("Continue")
    assert where(driver.screen) == "C5"
    take_turn(driver, "F")
    games = [Game.open(saved.path) for saved in saved_games()]
    assert sorted(game.steps[0].action for game in games) == ["F", "FF"]


def test_a_named_save_stays_as_it_was_and_is_replaced_only_on_request(driver):
    driver.play(lane())
    take_turn(driver, "F")
    for answer in None, "Cancel":
        driver.press("ctrl+s")
        driver.type("Моя игра: 1/2")
        driver.press("enter")
        if answer:
            driver.click(answer)
        take_turn(driver, "F")
    kept = named_save("Моя игра: 1/2").read_bytes()
    driver.drop(named_save("Моя игра: 1/2"))
    assert (where(driver.screen), where(driver.screen, "Vix")) == ("C6", "A16")
    take_turn(driver, "F")
    assert named_save("Моя игра: 1/2").read_bytes() == kept


def test_an_unreadable_save_is_marked_kept_and_skipped(driver, home):
    driver.play(lane())
    take_turn(driver, "F")
    (good,) = saved_games()
    bad = good.path.with_name("bad.json")
    bad.write_bytes(good.path.read_bytes()[:200])
    leave(driver)
    driver.click("Saved games")
    assert driver.sees("Cannot be opened")
    assert driver.labels().count("Play on") == 1
    driver.click("Delete")
    driver.press("enter", "escape")
    driver.click("Continue")
    assert where(driver.screen) == "C6"
    assert len(bad.read_bytes()) == 200


def test_deleting_a_save_asks_first(driver):
    Game("meadow").save(named_save("old"))
    driver.click("Saved games")
    driver.click("Delete")
    assert named_save("old").exists()
    driver.click("Delete")
    assert not named_save("old").exists()


def test_settings_last_from_one_run_to_the_next(driver):
    for label in "Settings", "Fast", "Largest", "Practice":
        driver.click(label)
    slider = driver.control("Volume").rect
    driver.drag(slider.center, (0, 0))
    with Driver(animation=None) as later:
        settings = later.app.settings
    assert (settings.animation, settings.text_size) == ("fast", "largest")
    assert (settings.practice, settings.volume) == (True, 0)


def test_two_copies_keep_each_others_settings(driver):
    with Driver() as other:
        other.app.change_settings(volume=0.2)
    driver.click("Settings")
    driver.click("Large")
    assert (load_settings().volume, load_settings().text_size) == (0.2, "large")


@pytest.mark.parametrize("text", ['{"volume": 0.', '{"format": 2}', '{"pursuers": "god"}'])
def test_unreadable_settings_are_explained_and_set_aside(home, text):
    home.mkdir()
    settings_path().write_text(text)
    with Driver() as driver:
        assert driver.sees("Your settings cannot be read")
        driver.press("m")
    assert (home / "settings-unreadable.json").read_text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"animation": "Quick"}', 'animation cannot be "Quick"'),
        ('{"volume": 70}', "volume cannot be 70"),
        ('{"format": "1"}', 'format cannot be "1"'),
        ('{"volume": 70, "format": 2}', "another release"),
        ('{\n"muted": true,\n}', "line 3"),
    ],
)
def test_a_fault_in_the_settings_is_named(home, text, cause):
    home.mkdir()
    settings_path().write_text(text)
    with Driver() as driver:
        assert driver.sees(cause)


def test_settings_saved_by_notepad_are_read(home):
    home.mkdir()
    settings_path().write_bytes('{\r\n"names": ["Zoë", ""]\r\n}'.encode("utf-8-sig"))
    assert load_settings().names == ("Zoë", "")


def test_a_name_in_another_encoding_is_refused_and_not_garbled(home):
    home.mkdir()
    settings_path().write_bytes('{"names": ["Zoë", ""]}'.encode("cp1252"))
    with Driver() as driver:
        assert driver.sees("Your settings cannot be read")


def test_the_picker_remembers_the_board_and_real_dice(driver):
    for label in "New chase", "Sprint", "Real dice", "Start":
        driver.click(label)
    played = driver.screen.game.scenario.name
    with Driver() as later:
        later.click("New chase")
        later.click("Start")
        assert later.screen.game.scenario.name == played
        assert later.screen.game.manual_dice


def test_files_that_come_while_the_picker_is_open_are_listed_or_named(driver):
    driver.click("New chase")
    driver.click("Your boards")
    path = lane(name="From Notepad")
    path.rename(path.with_suffix(".toml.txt"))
    path.with_suffix(".tmx").write_text("<map/>")
    driver.frame(seconds=1)
    driver.settle()
    assert "From Notepad" in driver.labels()
    assert driver.sees("only files that end in .toml are read: lane.tmx")


def test_only_the_saves_in_view_are_read_and_the_last_can_be_reached(driver, home):
    Game("meadow").save(first := home / "saves" / "0.json")
    for number in range(1, 200):
        (home / "saves" / f"{number}.json").write_bytes(first.read_bytes())
    os.utime(first, (0, 86400 * 2))
    driver.click("Saved games")
    assert driver.labels().count("Delete") < 12
    driver.wheel((600, 400), -1000)
    driver.click("Delete", nth=199)
    assert driver.sees("0 will be gone")
