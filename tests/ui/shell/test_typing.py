"""Fields to type in, and keys that come too early."""

import pygame
import pytest

from hexchase.ui.kit.input import key_names
from hexchase.ui.screen import Screen


class Page(Screen):
    def __init__(self, app):
        super().__init__(app)
        self.text, self.pressed, self.moving = "old", "", False

    def draw(self, ui):
        row = ui.window().top(40)
        ui.entry(row, "Name", self.text, lambda text: setattr(self, "text", text), 60)
        if self.moving:
            ui.keep_keys(set("15"))
            return
        for digit in "15":
            ui.key(
                digit, "Type", lambda digit=digit: setattr(self, "pressed", self.pressed + digit)
            )


@pytest.fixture
def page(driver):
    return driver.open(Page(driver.app))


@pytest.mark.parametrize(
    ("pasted", "taken"), [("x" * 85, "x" * 60), ("two\r\nlines\n", "two lines"), ("", "old")]
)
def test_of_a_paste_what_fits_goes_in(driver, page, pasted, taken, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: pasted)
    driver.click("Name")
    driver.press("ctrl+v")
    assert page.text == taken
    assert driver.sees("Only 60 characters fit") == (len(pasted) > 60)


def test_an_input_method_shows_at_the_field_and_keeps_its_own_enter(driver, page):
    driver.click("Name")
    driver.press("end")
    driver.post(pygame.TEXTEDITING, text="うさ", start=2, length=0)
    driver.press("enter")
    assert driver.sees("oldうさ") and page.text == "old"
    driver.post(pygame.TEXTINPUT, text="兎")
    driver.frame()
    assert page.text == "old兎" and not driver.sees("うさ")


def test_text_input_is_on_only_in_a_field(driver, page, monkeypatch):
    calls = []
    for name in "start", "stop":
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    driver.click("Name")
    assert calls == ["start"]
    driver.press("enter")
    assert calls == ["start", "stop"]


@pytest.mark.parametrize(("place", "sign"), [(pygame.KSCAN_SLASH, "/"), (pygame.KSCAN_MINUS, "ß")])
def test_the_question_mark_is_known_with_text_input_off(place, sign):
    fields = {"key": ord(sign), "mod": pygame.KMOD_LSHIFT, "unicode": sign, "scancode": place}
    assert key_names(pygame.Event(pygame.KEYDOWN, fields)) == ["?"]


def test_keys_typed_during_an_animation_are_pressed_after_it_in_order(driver, page):
    page.moving = True
    driver.frame()
    driver.press("1", "5")
    assert page.pressed == ""
    page.moving = False
    driver.frame()
    driver.press("1")
    assert page.pressed == "151"
