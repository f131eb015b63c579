"""The manual inside the game."""

import tomllib
from pathlib import Path

import pygame
import pytest

from hexchase.pursuit.tactics import TACTICS
from hexchase.ui import palette
from hexchase.ui.screens.rules import RulesScreen
from hexchase.ui.screens.rules.pages import PAGES, anchor_of, page


def scroll(driver):
    return driver.screen.scrolls[driver.screen.page]


def greenery(driver):
    """The share of the page in view that is meadow, which only a picture has."""
    view = driver.app.window.get_surface().subsurface(scroll(driver).view)
    meadow = pygame.mask.from_threshold(view, palette.MEADOW, (40, 40, 40))
    return meadow.count() / (view.width * view.height)


def test_the_title_screen_opens_the_rules_and_escape_leaves(driver):
    driver.click("Rules")
    assert driver.sees("A pursuer catches it by ending a move on its hex.")
    driver.press("escape")
    assert not isinstance(driver.screen, RulesScreen)


def test_a_tactic_is_two_clicks_away_with_its_rule_and_its_picture(driver):
    driver.open(RulesScreen(driver.app))
    driver.click("Tactics")
    assert greenery(driver) < 0.02
    driver.click("Scissors")
    assert driver.sees(TACTICS["scissors"].rule)
    assert greenery(driver) > 0.08


@pytest.mark.parametrize("name", PAGES)
def test_every_section_can_be_reached_and_shows_no_markup(driver, name):
    driver.open(RulesScreen(driver.app))
    driver.click(PAGES[name])
    offsets, titles = [], [section.title for section in page(name)]
    for number, title in enumerate(titles):
        driver.click(title, nth=titles[:number].count(title) + (title in PAGES.values()))
        offsets.append(scroll(driver).offset)
        assert not any(map(driver.sees, ["**", "`", "<!--", "]("]))
    assert offsets == sorted(set(offsets))
    assert "From Python" not in titles


@pytest.mark.parametrize("system", ["sprint", "gap"])
def test_another_chase_opens_at_its_own_rules(driver, system):
    driver.open(RulesScreen(driver.app, system))
    assert driver.sees("quarry")
    assert not driver.sees("rabbit")


def test_the_keyboard_turns_pages_and_each_keeps_its_place(driver):
    driver.open(RulesScreen(driver.app))
    driver.press("3", "down", "pagedown")
    place = scroll(driver).offset
    assert place > scroll(driver).view.height / 2
    driver.press("4")
    assert (driver.sees("Hit points"), scroll(driver).offset) == (True, 0)
    driver.press("3")
    assert scroll(driver).offset == place
    driver.press("end")
    assert scroll(driver).offset == scroll(driver).most > place
    driver.press("home")
    assert scroll(driver).offset == 0


def test_the_wheel_carries_every_page():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for name in PAGES:
        assert carried[f"docs/{name}.md"] == f"hexchase/docs/{name}.md"


def test_a_link_leads_to_its_section_and_back_returns(driver):
    for label in "Rules", "Species", "Professions":
        driver.click(label)
    place = driver.control("Vault").rect
    driver.click("Vault")
    assert driver.screen.page == "tactics"
    reached = driver.screen.scrolls["tactics"].offset
    driver.click("Vault", nth=driver.labels().count("Vault") - 1)  # its line in the contents
    assert driver.screen.scrolls["tactics"].offset == reached > 0
    driver.press("escape")
    assert driver.control("Vault").rect == place


def test_every_link_leads_to_a_section_that_the_window_shows():
    links = {
        (span.link.page or name, span.link.anchor)
        for name in PAGES
        for section in page(name)
        for block in section.blocks
        for row in getattr(block, "rows", [[block]])
        for prose in row
        for span in prose.spans
        if span.link and span.link.anchor
    }
    shown = {(name, anchor_of(section.title)) for name in PAGES for section in page(name)}
    assert ("tactics", "vault") in links <= shown
