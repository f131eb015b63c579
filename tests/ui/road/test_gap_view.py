"""The Gap chase, played with real mouse and key events."""

import pytest

from hexchase.scenario.reader import scenario_from


def gap(**scenario):
    return scenario_from({"system": "gap", "discovery": {"attempts": 0}} | scenario)


def step(screen):
    return screen.game.state.snapshot()["step"]


def test_the_page_has_the_track_the_dr_the_bands_and_the_endings(driver):
    screen = driver.play(gap())
    assert {"Together", "Close", "Long", "Lost", "DR 13 · Moderate"} <= set(driver.texts())
    assert {"45%", "25%", "5%", "Strive +3"} <= set(driver.texts())
    assert driver.sees("Together 66.7%") and driver.sees("Lost 33.3%")
    assert screen.game.steps == []


@pytest.mark.parametrize("keys", [("1",), ("enter",), ("tab", "space")])
def test_a_strive_by_keyboard(driver, keys):
    screen = driver.play(gap())
    driver.press(*keys)
    assert screen.game.state.to_act == "pursuers"
    assert driver.sees(f"{screen.game.state.snapshot()['quarry_band']} · Quarry")


def test_bands_are_entered_by_click_or_key_and_both_stay_in_view(driver):
    screen = driver.play(gap())
    driver.click("Strong")
    driver.press("n")
    assert step(screen) == "Long"
    assert driver.sees("last: Strong") and driver.sees("last: Normal")
    assert driver.sees("Lost 66.7%")
    driver.press("u")
    assert step(screen) == "Close" and driver.sees("Strong · Quarry")


def test_pointing_at_a_skill_shows_the_odds_with_it(driver):
    ground = {"name": "The weir", "skills": ["Swim", "Climb"]}
    quarry = {"skills": {"Swim": 30, "Climb": -30}}
    driver.play(gap(course=[ground], quarry=quarry, hazard={}))
    assert driver.sees("The weir") and driver.sees("Lost 100.0%")
    driver.hover("Use Climb")
    driver.settle()
    assert driver.sees("Together 100.0%") and driver.sees("Climb −30")


def test_a_cold_trail_can_be_picked_up(driver):
    screen = driver.play(gap(gap="long", discovery={"restart": "close"}), manual_dice=True)
    driver.press("s", "f")
    assert driver.sees("The trail has gone cold") and "Let it go" in driver.labels()
    driver.click("Look for the trail")
    driver.click("10")
    assert step(screen) == "Close"


def test_a_chase_that_is_over_before_it_starts_is_shown(driver):
    driver.play(gap(quarry={"speed": 0}))
    assert driver.sees("caught at once")


@pytest.mark.parametrize("name", ["poacher", "rooftops", "rising-tide"])
def test_a_whole_game_against_the_ai_by_mouse(driver, name):
    screen = driver.play(name, pursuers="normal", seed=4)
    for _ in range(40):
        if screen.game.state.outcome:
            break
        driver.click(next(label for label in driver.labels() if label[:4] in ("Stri", "Use ")))
    assert driver.sees(screen.game.state.outcome.reason)


def test_each_member_of_a_party_has_its_trial_and_then_its_band(driver):
    screen = driver.play(gap(quarries=[{"name": "Ann", "modifier": 7}, {"name": "Bo"}]))
    assert driver.sees("The middle Band counts") and driver.sees("Strive +7")
    driver.press("f")
    assert driver.sees("Failure · Ann") and not driver.sees("Strive +7")
    driver.press("s", "n")
    assert step(screen) == "Long"
