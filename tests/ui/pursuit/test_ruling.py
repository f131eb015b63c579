"""The game master changes the position on the board itself."""

import pytest

from hexchase.pursuit.board import Terrain
from hexchase.pursuit.grid import named_cell
from tests.ui.pursuit.seat import fox, rabbit


@pytest.fixture
def seat(sit, driver):
    seat = sit([rabbit("G6", "N"), rabbit("C6", "N", "Ash")], [fox("G11", "N")], {"K4": "~"})
    driver.click("Rule on the board")
    return seat


def animals(seat):
    return seat.state.snapshot()["animals"]


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_dragging_a_token_is_a_ruling_that_is_logged_and_undone(seat, driver, animation):
    driver.app.change_settings(animation=animation)
    driver.drag(seat.pixel("G11"), seat.pixel("J8"))
    assert seat.played == ["set at Vix J8"] and seat.where("Vix") == ("J8", "N")
    assert driver.sees("J8")
    driver.press("u")
    assert seat.where("Vix") == ("G11", "N")


def test_a_drag_that_makes_no_sense_is_refused_with_the_reason(seat, driver):
    driver.drag(seat.pixel("G6"), seat.pixel("K4"))
    assert seat.played == [] and driver.sees("K4 is water")


def test_a_token_is_turned_by_a_hex_beside_it_or_by_the_editors_keys(seat, driver):
    seat.click("G6")
    seat.click("H6")
    assert seat.where("Clover") == ("G6", "SE")
    driver.press("q", "q", "q", "e")
    assert seat.where("Clover") == ("G6", "N")


def test_uses_hit_points_conditions_and_the_target_are_set_on_its_form(seat, driver):
    seat.click("G6")
    hp = seat.state.hp[0]
    driver.click("Uses minus")
    driver.click("Hit points minus")
    driver.click("Condition")
    driver.click("Rattled")
    seat.click("G11")
    driver.click("Target")
    driver.click("Ash")
    assert seat.played == [
        "set uses Clover 2",
        f"set hp Clover {hp - 1}",
        "set condition Clover rattled",
        "set target Vix Ash",
    ]


def test_a_quick_stroke_paints_every_hex_on_its_way(seat, driver):
    driver.click("Water")
    driver.drag(seat.pixel("E2"), seat.pixel("E6"), steps=1)
    terrain = seat.camera.board.terrain
    wet = [terrain[named_cell(f"E{row}")] is Terrain.WATER for row in range(1, 8)]
    assert wet == [False, True, True, True, True, True, False]


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_an_animal_is_added_and_removed_and_play_goes_on(seat, driver, animation):
    driver.app.change_settings(animation=animation)
    driver.click("Fugitive")
    seat.click("K9")
    assert animals(seat)["Bramble"]["at"] == "K9"
    seat.click("G6")
    driver.press("delete")
    assert "Clover" not in animals(seat)
    driver.click("Done")
    seat.press("Bramble")
    assert animals(seat)["Vix"]["target"] == "Bramble"


def test_a_click_on_the_board_moves_nobody_meanwhile(seat):
    seat.click("G3")
    assert seat.played == []
