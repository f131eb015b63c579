"""The overland chase, played with real mouse and key events."""

from dataclasses import replace

import pytest
from pygame import Rect

from hexchase.core.sides import FUGITIVES
from hexchase.game.players import Player, Seat
from hexchase.scenario.reader import scenario_from
from hexchase.ui import art
from hexchase.ui.overland.cards import draw_cards
from tests.overland.helpers import where
from tests.ui.driver import repeat

UNTIL = "Until something happens"


def open_race(**more):
    tiles = [{"terrain": "forest"}, {"terrain": "forest", "progress": 99}, {"terrain": "urban"}]
    return scenario_from({"system": "overland", "tiles": tiles, "destination": "Urban"} | more)


def test_an_hour_is_one_click_and_one_undo(driver):
    screen = driver.play(open_race())
    assert driver.sees("Day 1, hour 1") and driver.sees("Progress 3")
    driver.click("Hustle")
    assert driver.sees("Progress 6") and screen.game.steps == []
    driver.click("Go")
    assert where(screen.game.state, "Quarry") == ("Forest 1", 6)
    driver.press("enter", "u")
    assert (screen.game.state.to_act, screen.game.state.position.given) == ("pursuers", ())
    assert where(screen.game.state, "Pursuer") == ("Forest 1", 0)


def test_orders_carry_over(driver):
    quarries = {"members": [{"skills": {"Perception": 30}}]}
    screen = driver.play(open_race(quarries=quarries), pursuers="normal")
    driver.click("Suggest")
    assert driver.sees("Notice Shortcut 100%")
    driver.press("enter", "enter")
    assert where(screen.game.state, "Quarry") == ("Forest 1", 8)


def test_going_on_stops_at_a_new_tile_at_new_weather_and_at_the_days_end(driver):
    screen = driver.play(
        open_race(weather=[{"kind": "rain", "hour": 3, "hours": 20}]), pursuers="easy"
    )
    for hour in (3, 7, 9):
        repeat(
            lambda: driver.click(UNTIL), lambda h=hour: screen.game.state.snapshot()["hour"] >= h, 3
        )
        assert screen.game.state.snapshot()["hour"] == hour
    assert "Forced March" in driver.labels()


def test_two_people_can_both_go_on(driver):
    screen = driver.play(open_race())
    driver.press("n", "n")
    # The quarry's entering a tile, in the sixth hour, is news to both.
    assert where(screen.game.state, "Quarry") == ("Forest 2", 2)
    assert where(screen.game.state, "Pursuer") == ("Forest 1", 15)


def test_the_pursuers_screen_hides_the_quarries(driver):
    driver.play("stolen-bell", fugitives="normal")
    driver.press("enter", "g")
    assert driver.sees("Ansa") and driver.sees("Add tactic")
    assert not driver.sees("Wren")
    driver.press("escape")
    assert driver.sees("Somewhere ahead") and driver.sees("Tracking DC 15")
    assert not (driver.sees("Wren") or driver.sees("across Alder Wood"))


def test_two_people_hand_the_screen_over(driver):
    driver.play("stolen-bell")
    driver.click("I am ready")
    driver.click("Go")
    assert driver.sees("Hand the screen over") and not driver.sees("Wren")


@pytest.mark.parametrize("name", ["stolen-bell", "winter-pass"])
def test_a_whole_game_against_the_ai(driver, name):
    screen = driver.play(name, pursuers="normal", seed=4)
    repeat(
        lambda: driver.press("n" if UNTIL in driver.labels() else "1"),
        lambda: screen.game.state.outcome,
    )
    assert driver.sees(screen.game.state.outcome.reason)


def test_no_order_is_cut_short(driver):
    driver.play("stolen-bell", fugitives="normal")
    assert "Gather Information" in driver.labels()
    assert driver.app.ui.cut_short == []


@pytest.mark.parametrize(("size", "splits"), [(3, 0), (4, 0), (12, 0), (12, 3), (12, 11)])
def test_every_member_is_on_the_smallest_screen_with_the_largest_text(driver, size, splits):
    names = {side: [f"{side} {n}" for n in range(size)] for side in ("Thief", "Guard")}
    quarries, pursuers = ({"members": [{"name": n} for n in each]} for each in names.values())
    state = (scenario := open_race(quarries=quarries, pursuers=pursuers)).start()
    group = state.position.groups[0]
    parts = [(who,) for who in range(splits)] + [group.members[splits:]]
    groups = (*(replace(group, members=part) for part in parts), state.position.groups[1])
    driver.resize((1024, 640))
    driver.app.settings = driver.app.settings.changed({"text_size": "largest"})
    driver.play(scenario)
    ui, rows = driver.app.ui, []
    ui.tip = lambda box, text: rows.append((box.rect.height, text.partition(":")[0]))
    draw_cards(
        ui, ui.box(Rect(0, 0, 700, 540)), state.setup, replace(state.position, groups=groups)
    )
    assert [name for _, name in rows] == [*names["Thief"], *names["Guard"]]
    assert min(height for height, _ in rows) >= ui.px(ui.line_height()) - 1


def test_only_the_quarries_see_their_haven(driver, monkeypatch):
    drawn, sprite = [], art.sprite
    monkeypatch.setattr(
        art, "sprite", lambda name, *more: drawn.append(name) or sprite(name, *more)
    )
    driver.play("stolen-bell", fugitives="normal")
    assert "markers/pursuers" in drawn and "markers/haven" not in drawn
    driver.play("stolen-bell", pursuers="normal")
    assert "markers/haven" in drawn


def test_each_character_can_have_a_player_of_its_own(driver):
    quarries = {"members": [{"name": name} for name in ("Ann", "Bo", "Cy")]}
    screen = driver.play(open_race(quarries=quarries), pursuers="easy")
    screen.client.set_player(Seat(FUGITIVES, ("Bo",)), Player("human", "Robin"))
    given = []
    for _ in range(3):
        before = len(screen.client.view.steps)
        driver.press("enter")
        given.append(
            [step.action for step in screen.client.view.steps[before:] if step.by is FUGITIVES]
        )
    assert given == [["march", "walk Ann"], ["walk Bo"], ["walk Cy"]]
