"""A bad disk, a second copy, a fault of our own, and a machine with no sound."""

import errno
import re

import pygame
import pytest

from hexchase.game.game import Game
from hexchase.game.saved_games import saved_games
from hexchase.ui.play.screen import PlayScreen
from hexchase.ui.screens.title import TitleScreen
from hexchase.ui.window import SMALLEST, fitted_size
from tests.ui.driver import Driver
from tests.ui.shell.lane import lane, take_turn, where


def fill_the_disk(patch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr("os.fsync", refuse)


def test_on_a_full_disk_play_goes_on_and_leaving_asks(driver, monkeypatch):
    screen = driver.play(lane())
    take_turn(driver, "F")
    (saved,) = saved_games()
    kept = saved.path.read_bytes()
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        take_turn(driver, "F")
        assert driver.sees("no space left on device")
        assert "Not saved" in driver.labels()
        assert where(screen, "Vix") == "A15"
        for _ in range(2):
            driver.post(pygame.QUIT)
            driver.settle()
        driver.click("Stay")
        assert driver.screen is screen
        assert saved.path.read_bytes() == kept
    driver.press("ctrl+q")
    assert driver.app.screens == []
    assert Game.open(saved.path).state == screen.game.state


def test_with_no_usable_folder_everything_says_so_and_the_game_goes_elsewhere(home, tmp_path):
    home.write_text("a file where the folder should be")
    with Driver() as driver:
        driver.press("m")
        assert driver.sees("Your settings cannot be saved")
        screen = driver.play("meadow")
        driver.click("Stay")
        assert driver.sees("Cannot save")
        driver.press("ctrl+s", "enter")
        driver.click("Choose another place")
        driver.type(str(tmp_path / "rescued"))
        driver.press("enter")
    assert Game.open(tmp_path / "rescued.json").state == screen.game.state


def test_two_copies_that_continue_one_game_each_keep_theirs(driver):
    driver.play(lane())
    take_turn(driver, "F")
    with Driver() as other:
        other.click("Continue")
        take_turn(other, "FFF")
    take_turn(driver, "FF")
    assert driver.sees("Another program has changed")
    foxes = [Game.open(saved.path).state.snapshot()["animals"]["Vix"] for saved in saved_games()]
    assert sorted(fox["at"] for fox in foxes) == ["A13", "A14"]


def run_until_idle(driver, monkeypatch):
    """The real loop, ended by Ctrl-C when it first wants to sleep."""

    def events():
        if not driver.app.busy:
            shown.extend(driver.texts())
            raise KeyboardInterrupt
        return pygame.event.get()

    shown = []
    monkeypatch.setattr(driver.app, "_await_events", events)
    driver.app.wake()
    with pytest.raises(KeyboardInterrupt):
        driver.app.run()
    return shown


def test_a_fault_saves_the_game_and_writes_a_report_that_replays_it(driver, monkeypatch, home):
    screen = driver.play(lane())
    screen.playback.play("FF")
    monkeypatch.setattr(screen.view, "draw_panel", lambda *_: 1 / 0)
    shown = run_until_idle(driver, monkeypatch)
    assert "Something went wrong" in shown
    (report,) = (home / "reports").glob("*.txt")
    text = report.read_text(encoding="utf-8")
    assert "ZeroDivisionError" in text
    replayed = Game.open(re.search(r'hexchase replay "(.*)"', text)[1])
    assert replayed.state == screen.game.state == Game.open(saved_games()[0].path).state
    assert replayed.steps[0].action == "FF"


def test_a_fault_while_a_game_opens_leads_back_to_the_menu(driver, monkeypatch):
    driver.click("New chase")
    monkeypatch.setattr(PlayScreen, "__init__", lambda *_, **__: 1 / 0)
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert "Something went wrong" in run_until_idle(driver, monkeypatch)


def test_a_fault_in_the_menu_itself_ends_the_program(driver, monkeypatch):
    monkeypatch.setattr(TitleScreen, "draw", lambda *_: 1 / 0)
    driver.app.wake()
    with pytest.raises(ZeroDivisionError):
        driver.app.run()


def test_no_audio_device_means_silence(driver, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver.app.change_settings(muted=False)
    screen = driver.play(lane())
    take_turn(driver, "F")
    assert where(screen) == "C6"
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("keys", [[], ["n"], ["o"], ["n", "enter"], ["n", "enter", "escape"]])
def test_an_idle_window_wants_no_more_frames(driver, keys):
    driver.press(*keys)
    driver.frame(10)
    assert driver.app.ui.due == float("inf")
    assert not driver.app.busy


@pytest.mark.parametrize("desktop", [(1024, 640), (1280, 720), (3840, 2160), (1080, 1920)])
def test_the_window_fits_the_desktop(desktop):
    assert all(a <= b <= c for a, b, c in zip(SMALLEST, fitted_size(desktop), desktop, strict=True))
