"""The sprint, played with real mouse and key events."""

import pytest

from hexchase.scenario.reader import scenario_from
from tests.ui.driver import Driver


def sprint(**scenario):
    return scenario_from({"system": "sprint"} | scenario)


def steps(screen):
    return [str(step.action) for step in screen.game.steps]


def test_the_page_has_the_lead_the_gaits_the_next_check_and_the_chances(driver):
    driver.play("fighter-and-thief")
    assert {"Sprint", "Run", "Full speed", "Normal"} <= set(driver.labels())
    for words in ("30 ft behind", "Fresh", "Clock 0 of 6", "Con check in 6 rounds"):
        assert driver.sees(words)
    assert driver.sees("12 or less") and "60%" in driver.texts()
    # Strength 11 can win 10 feet, and Strength 17 can win 16.
    assert driver.sees("720 ft · lead 14 to 40 feet")
    assert driver.sees("Round 7: The tannery wall")


def test_a_click_and_a_key_each_pick_a_gait(driver):
    screen = driver.play("fighter-and-thief")
    driver.click("Sprint")
    assert driver.sees("Thief is going at a sprint.")
    driver.press("2")
    assert steps(screen) == ["sprint", "run"]
    assert driver.sees("210 ft behind · run")


def test_one_key_repeats_everyones_gait_for_one_round(driver):
    party = [{"name": "Ann"}, {"name": "Bo"}]
    screen = driver.play(sprint(quarries=party))
    assert "Same again" not in driver.labels()
    driver.press("1", "2", "3", "a")
    assert steps(screen) == ["sprint", "run", "full"] * 2
    assert driver.sees("360 ft ahead") and driver.sees("Hindmost")
    driver.press("2", "2", "2")
    assert steps(screen)[6:] == ["run"] * 3


def test_a_person_guesses_the_way_and_flees_when_engaged(driver):
    scenario = sprint(pursuers=[{"lead": 4}], chances=[{"kind": "corner", "round": 1}])
    screen = driver.play(scenario, manual_dice=True)
    for label in "Try: A corner", "1", "9", "Guess 2", "2", "Sprint", "Sprint", "20", "6":
        driver.click(label)
    assert driver.sees("Breaking away is 9/20 (45%)")
    driver.click("Flee")
    driver.click("9")
    assert driver.sees("10 ft behind") and screen.game.state.outcome is None


def test_tab_and_enter_pick_a_gait(driver):
    screen = driver.play("long-road")
    driver.press("tab", "tab", "enter")
    assert steps(screen) == ["run"]


def test_pointing_at_a_gait_changes_the_road_and_plays_nothing(driver):
    screen = driver.play("long-road")

    def road_with(gait):
        driver.hover(gait)
        driver.settle()
        return driver.app.window.get_surface().subsurface(0, 200, 700, 250).copy().get_view().raw

    assert road_with("Run") != road_with("Sprint")
    assert steps(screen) == []


def test_a_chance_to_slip_away_shows_its_odds_and_is_rolled_with_real_dice(driver):
    wall = {"kind": "wall", "name": "The yard wall", "round": 1, "climb": 60}
    screen = driver.play(sprint(chances=[wall]), manual_dice=True)
    assert driver.sees("Away 33% · caught 67%")
    driver.click("Try: The yard wall")
    driver.click("2")
    driver.click("9")
    assert driver.sees("Climb Walls for Quarry, 60 or less")
    driver.press("6", "0")
    assert screen.game.state.outcome.winner == "fugitives"


def test_fatigue_shows_with_its_penalty_and_exhaustion_leaves_one_gait(driver):
    pursuer = {"condition": "exhausted"}
    screen = driver.play(sprint(quarry={"condition": "fatigued"}, pursuers=[pursuer]))
    assert driver.sees("Fatigued −2") and driver.sees("8 or less") and driver.sees("Exhausted −5")
    driver.click("Run")
    assert "Normal" in driver.labels() and "Run" not in driver.labels()
    assert steps(screen) == ["run"]


def test_no_gait_can_be_picked_for_the_ai(driver):
    screen = driver.play("long-road", pursuers="normal")
    screen.playback.paused = True
    driver.press("1", "1")
    assert "Sprint" in driver.texts() and "Sprint" not in driver.labels()
    assert steps(screen) == ["sprint"]


def test_keys_keep_their_meaning_for_an_exhausted_runner(driver):
    corner = {"kind": "corner", "round": 1}
    screen = driver.play(sprint(quarry={"condition": "exhausted"}, chances=[corner]))
    driver.press("1", "2", "4")
    assert steps(screen) == ["normal"]


def test_the_lead_changes_only_once_the_dice_have_been_shown():
    with Driver((1024, 640), animation="fast") as driver:
        screen = driver.play(sprint(), manual_dice=True)
        driver.press("1", "1")
        driver.click("20")
        driver.click("1", settle=False)
        leads = []
        while screen.playback.moving:
            leads += [text for text in driver.texts() if text.endswith("ft · Pursuer")]
            driver.frame()
        feet = [int(text.split()[0]) for text in leads]
        assert feet == sorted(feet, reverse=True)
        assert feet[:5] == [30] * 5 and feet[-1] == 21 and len(set(feet)) > 4


@pytest.mark.parametrize("name", ["fighter-and-thief", "night-watch", "long-road"])
def test_a_whole_game_against_the_ai_by_keyboard(driver, name):
    screen = driver.play(name, pursuers="normal", seed=4)
    for _ in range(40):
        if screen.game.state.outcome:
            break
        labels = driver.labels()
        fastest = "4" if "Normal" in labels and "Sprint" not in labels else "1"
        driver.press("5" if any(label.startswith("Try") for label in labels) else fastest)
    assert driver.sees(screen.game.state.outcome.reason)
