"""The form for rulings, and real dice, in the chases on foot."""

import pytest

from hexchase.scenario.reader import scenario_from


def actions(screen):
    return [str(step.action) for step in screen.game.steps]


def test_a_deed_is_done_with_its_blanks_and_a_value_on_an_actors_page(driver):
    screen = driver.play("fighter-and-thief")
    driver.press("g")
    driver.click("Fighter")
    driver.click("Lead Fighter")
    driver.type("75")
    driver.click("The chase")
    driver.click("Add wall: climb")
    driver.type("85")
    driver.click("Add corner")
    assert actions(screen) == ["add wall 85 0", "set lead Fighter 75", "add corner 2"]
    assert "Try: A wall" in driver.labels()


def test_a_ruling_that_makes_no_sense_leaves_the_form_open_with_the_reason(driver):
    screen = driver.play("rooftops")
    driver.press("n", "g")
    driver.click("Add obstacle")
    assert driver.sees("Skills must be")
    driver.click("Wren")
    driver.click("Add Edge")
    assert driver.sees("Wren has no Trial left in this round.")
    driver.click("Captain Hale")
    driver.click("Add Edge")
    assert actions(screen) == ["band normal", "add Edge Captain Hale"]


def test_a_ruling_reopens_a_chase_from_its_result(driver):
    screen = driver.play("rooftops")
    driver.press("f", "s")
    assert screen.game.state.outcome
    driver.click("Rulings")
    driver.click("Long")
    driver.click("Apply")
    assert screen.game.state.outcome is None and "Use Acrobatics" in driver.labels()


def test_0_on_a_d10_is_10_and_00_on_a_d100_is_100(driver):
    wall = {"kind": "wall", "round": 1}
    screen = driver.play(scenario_from({"system": "sprint", "chances": [wall]}), manual_dice=True)
    driver.press("5", "0", "0", "0", "0")
    assert actions(screen) == ["slip wall", "roll 10", "roll 10", "roll 100"]


@pytest.mark.parametrize(("modifier", "keys"), [(4, "17"), (-20, "-7")])
def test_totals_are_called_for_as_long_as_the_players_like(driver, modifier, keys):
    scenario = scenario_from({"system": "gap", "quarry": {"modifier": modifier}})
    screen = driver.play(scenario, manual_dice=True)
    driver.press("1", "t", *keys, "enter", "1", "9", "enter")
    assert actions(screen) == ["strive", "roll 13", "strive", "roll 6"]
