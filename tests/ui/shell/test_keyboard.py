"""Keys: on other layouts, held down, and in place of the mouse."""

import pygame
import pytest

from hexchase.ui.dialogs import KeyList
from hexchase.ui.kit.input import key_names
from hexchase.ui.screens.picker import PickerScreen
from hexchase.ui.screens.settings import SettingsDialog
from hexchase.ui.tutorial.screen import TutorialScreen
from tests.ui.driver import repeat
from tests.ui.shell.lane import lane, take_turn

ALT_GR = pygame.KMOD_LCTRL | pygame.KMOD_RALT


def stroke(key, typed, place, mod=0):
    return {"key": ord(key), "unicode": typed, "scancode": place, "mod": mod}


@pytest.mark.parametrize(
    ("keystroke", "meanings"),
    [
        (stroke("р", "р", pygame.KSCAN_H), ["h"]),  # noqa: RUF001 - Cyrillic on purpose
        (stroke("я", "", pygame.KSCAN_Z, pygame.KMOD_LCTRL), ["ctrl+z"]),
        (stroke("ъ", "ъ", pygame.KSCAN_RIGHTBRACKET), ["]"]),
        (stroke("7", "?", pygame.KSCAN_7, pygame.KMOD_LSHIFT), ["?", "7"]),
        (stroke("a", "a", pygame.KSCAN_Q), ["a"]),
        (stroke("z", "", pygame.KSCAN_W, pygame.KMOD_LCTRL), ["ctrl+z"]),
        (stroke("é", "é", pygame.KSCAN_2), ["2"]),
        (stroke(",", ",", pygame.KSCAN_M), [","]),
        (stroke(",", "?", pygame.KSCAN_M, pygame.KMOD_LSHIFT), ["?"]),
        (stroke("(", "[", pygame.KSCAN_5, ALT_GR), ["[", "5"]),
        (stroke("z", "", pygame.KSCAN_Z, pygame.KMOD_LGUI), ["ctrl+z"]),
        (stroke("\t", "\t", pygame.KSCAN_TAB, pygame.KMOD_LALT), []),
    ],
)
def test_what_a_key_means_on_russian_french_and_mac_keyboards(keystroke, meanings):
    assert key_names(pygame.Event(pygame.KEYDOWN, keystroke)) == meanings


def test_a_hotkey_works_on_a_russian_keyboard(driver):
    driver.post(pygame.KEYDOWN, **stroke("т", "т", pygame.KSCAN_N))
    driver.settle()
    assert isinstance(driver.screen, PickerScreen)


def test_a_held_enter_does_not_answer_the_next_screen(driver):
    for _ in range(5):
        driver.post(pygame.KEYDOWN, **stroke("\r", "\r", pygame.KSCAN_RETURN))
        driver.settle()
    assert isinstance(driver.screen, TutorialScreen)


def test_the_key_that_opens_an_entry_is_not_typed_into_it(driver):
    driver.play(lane())
    driver.press("l", "s")
    assert "Lane.txt" in driver.texts()


def test_letters_typed_in_a_name_are_not_hotkeys(driver):
    driver.click("New chase")
    driver.click("Name")
    driver.type("more? 5")
    assert isinstance(driver.screen, PickerScreen)
    assert "more? 5" in driver.texts()


def test_the_question_mark_lists_the_keys_of_this_screen(driver):
    driver.play(lane())
    take_turn(driver, "F")
    meanings = {hotkey.meaning for hotkey in driver.app.controls.hotkeys.values()}
    driver.press("?")
    assert isinstance(driver.screen, KeyList)
    assert {"Hint", "Undo", "Menu"} <= meanings <= {*driver.texts()}


@pytest.mark.parametrize("keys", [[], ["n"], ["s"], ["n", "enter"], ["n", "enter", "escape"]])
def test_tab_reaches_every_button(driver, keys):
    driver.press(*keys)
    controls = driver.app.controls
    buttons = {control.name for control in controls.declared if control.press}
    reached = set()
    for _ in range(len(controls.declared)):
        driver.press("tab", settle=False)
        reached.add(controls.focus)
    assert buttons <= reached


def test_arrows_move_the_focus_and_it_is_there_again_after_a_dialog(driver):
    repeat(lambda: driver.press("down"), until=lambda: driver.app.controls.focus == ("Settings", 0))
    driver.press("space")
    assert isinstance(driver.screen, SettingsDialog)
    driver.press("escape")
    assert driver.app.controls.focus == ("Settings", 0)
