"""Layout, text and the pointer, at the level of the kit."""

import pygame
import pytest

from hexchase.ui import fonts
from hexchase.ui.kit import Box
from hexchase.ui.kit.text import fit, wrap
from hexchase.ui.screen import Screen
from hexchase.ui.screens.picker import PickerScreen
from hexchase.ui.screens.title import TitleScreen
from tests.ui.driver import Driver
from tests.ui.shell.lane import lane


def test_columns_fill_a_box_and_a_cut_never_takes_more_than_there_is():
    box = Box(pygame.Rect(10, 0, 320, 40), scale=2)
    assert [cell.rect.x for cell in box.columns(3, gap=5)] == [10, 120, 230]
    assert box.top(100).rect.height == 40
    assert box.rect.height == 0


@pytest.mark.parametrize(
    "text", ["a few short words " * 9, "x" * 300, "野兔" * 60, "<b>%s</b>" * 20]
)
def test_wrapping_loses_no_letter_and_overflows_no_line(text):
    lines = wrap(text, 200, 16, False, False)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.width(line, 16) for line in lines) <= 200


def test_a_label_that_is_too_long_is_cut_short_and_shows_no_control_characters():
    line, size = fit("a\x00b\x1b" + "c" * 10_000, 100, 16, False, False)
    assert line.startswith("a b c")
    assert line.endswith("…")
    assert fonts.width(line, size) <= 100


def test_a_press_that_slides_off_its_button_does_nothing(driver):
    button = driver.control("New chase").rect
    driver.drag(button.center, (button.right + 50, button.centery))
    assert isinstance(driver.screen, TitleScreen)
    driver.click_at(button.center, settle=False)
    assert isinstance(driver.screen, PickerScreen)


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (3840, 2160), (1024, 1400)])
def test_at_the_largest_text_every_control_is_inside_the_window(size):
    with Driver(size) as driver:
        driver.app.change_settings(text_size="largest")
        window = pygame.Rect((0, 0), size)

        def outside():
            declared = driver.app.controls.declared
            return [c.label for c in declared if not c.scroll and not window.contains(c.rect)]

        driver.play(lane())
        for keys in ["h"], ["?"], ["escape", "escape"], ["escape", "l"]:
            driver.press(*keys)
            assert outside() == []


def test_a_text_that_is_cut_short_shows_in_full_under_the_pointer(driver):
    long, short = "Round 2: The apple cart by the bridge", "Round 4"

    class Page(Screen):
        def draw(self, ui):
            ui.label(ui.box(pygame.Rect(0, 0, 90, 30)), long)
            ui.label(ui.box(pygame.Rect(0, 100, 90, 30)), short)
            ui.paragraph(ui.box(pygame.Rect(0, 200, 90, 45)), long)

    driver.open(Page(driver.app))
    for y, times in (15, 3), (115, 2), (215, 3):
        driver.hover((40, y))
        assert (driver.texts().count(long), driver.texts().count(short)) == (times, 1)


@pytest.mark.parametrize("page", ["Board editor", "New chase"])
def test_the_list_of_keys_cuts_nothing_short(driver, page):
    driver.click(page)
    driver.press("?")
    assert driver.app.ui.cut_short == []
