"""In the smallest window, with the largest text, nothing on the menus or in the editor is cut."""

import pytest

from hexchase.game.game import Game
from hexchase.scenario.folders import user_folder
from tests.ui.driver import Driver

ROUTES = [
    ["Settings"],
    ["Saved games"],
    ["Learn to play"],
    ["Rules", "Controls", "Tactics", "Species", "Sprint", "Gap", "Overland"],
    ["New chase", "Sprint", "Gap", "Overland", "Your boards", "New"],
    ["New chase", "Open a file"],
    ["Board editor", "Resize", "Cancel", "Picture", "A virtual tabletop", "Close", "Test-play"],
    ["Board editor", "Fairness", "Animals", "Pick Vix", "Pick Clover", "Profession"],
    ["Board editor", "Animals", "Pick Clover", "Teach", "Close", "Party"],
]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: f"{route[0]} to {route[-1]}")
def test_nothing_is_cut(route):
    Game("stolen-bell").save(user_folder("saves") / "Tuesday.json")
    with Driver((1024, 640)) as driver:
        driver.app.change_settings(text_size="largest")
        cut = set()
        for label in route:
            driver.click(label)
            for scroll in [*driver.app.controls.scrolls] if "Rules" not in route else ():
                while scroll.offset < scroll.most:
                    cut |= {text for _, text in driver.app.ui.cut_short}
                    driver.wheel(scroll.view.center, -5)
            cut |= {text for _, text in driver.app.ui.cut_short}
        # A folder's path, or a file's name, may be of any length.
        assert not {text for text in cut if "/" not in text and "\\" not in text}
