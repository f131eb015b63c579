"""Clicks, keys and resizes at any moment never crash the window or leave it stuck."""

import pytest

from hexchase.scenario.catalogue import entries
from tests.ui.driver import Driver
from tests.ui.shell.monkey import Monkey, assert_not_stuck

GESTURES = 100
SCENARIOS = {entry.scenario.system: entry.scenario for entry in entries() if entry.shipped}


@pytest.fixture
def driver(tmp_path, monkeypatch):
    """Whatever it saves by chance lands in the test's own folder."""
    folder = tmp_path / "a" / "b" / "c"
    folder.mkdir(parents=True)
    monkeypatch.chdir(folder)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(folder))
    with Driver((1024, 640), animation="fast") as opened:
        opened.app.ai_nodes = 3
        yield opened


@pytest.mark.parametrize(("seed", "system"), list(enumerate(sorted(SCENARIOS))))
def test_in_a_game(driver, seed, system):
    opponent = "human" if seed % 2 else "random"
    screen = driver.play(SCENARIOS[system], pursuers=opponent, seed=seed, manual_dice=seed == 2)
    monkey = Monkey(driver, seed)
    monkey.run(GESTURES)
    assert_not_stuck(driver)
    assert screen.game.steps or len(monkey.visited) > 2


@pytest.mark.parametrize("page", ["New chase", "Learn to play", "Rules", "Board editor"])
def test_on_a_page(driver, page):
    driver.click(page)
    Monkey(driver, page).run(GESTURES // 2)
    assert_not_stuck(driver)


def test_in_review(driver):
    driver.play("meadow", "random", "random")
    driver.click("Review")
    Monkey(driver, 1).run(GESTURES // 2)
    assert_not_stuck(driver)
