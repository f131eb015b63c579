"""A board small enough to reason about: Clover is two straight moves from home."""

from hexchase.pursuit.grid import named_cell
from hexchase.scenario.folders import user_folder

LANE = '''
name = "{name}"
description = "Straight home."
last_ditch = []
map = """
. . O . .
. . . . .
. . . . .
. . . . .
. . . . .
. . {ahead} . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
"""

[[fugitives]]
name = "Clover"
species = "rabbit"
at = "{rabbit}"
facing = "N"

[[pursuers]]
name = "Vix"
species = "fox"
at = "{fox}"
facing = "N"
'''
STEERING = {"F": "up", "L": "left", "R": "right"}


def lane(bush=False, rabbit="C7", fox="A16", name="Lane", file="lane"):
    """With `bush`, the first step ahead calls for an obstacle roll on one d6."""
    path = user_folder("boards") / f"{file}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    text = LANE.format(name=name, ahead="*" if bush else ".", rabbit=rabbit, fox=fox)
    path.write_text(text, encoding="utf-8")
    return path


def steer(driver, letters, settle=True):
    driver.press(*(STEERING[letter] for letter in letters))
    driver.press("enter", settle=settle)


def end_turn(driver):
    if "End turn" in driver.labels() and not driver.control("End turn").why_not:
        driver.click("End turn")


def take_turn(driver, letters):
    steer(driver, letters)
    end_turn(driver)


def click_hex(driver, name):
    driver.click_at(driver.screen.view.camera.centre(named_cell(name)))


def run_home(driver):
    """A whole game for two people, which the fugitives win."""
    take_turn(driver, "FFF")
    take_turn(driver, "F")
    take_turn(driver, "FFF")


def where(screen, name="Clover"):
    return screen.game.state.snapshot()["animals"][name]["at"]


def rolls(game):
    return [str(step.action) for step in game.steps if step.by == "chance"]
