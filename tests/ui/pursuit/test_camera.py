"""The camera follows the chase, until the player takes it over."""

import pygame
import pytest

from tests.ui.pursuit.seat import chase, fox, hunter, rabbit


@pytest.fixture
def follow(sit, driver):
    def open_chase(*animals, size=(25, 25), **more):
        seat = sit(*animals, size=size, **more)
        seat.whole = seat.camera.radius
        driver.press("c")
        return seat

    return open_chase


def in_view(seat, *places):
    return all(seat.camera.view.collidepoint(seat.pixel(place)) for place in places)


def test_a_game_opens_on_the_action_with_large_tokens(driver):
    view = driver.play(chase([rabbit("M18", "N")], [fox("M22", "N")], size=(25, 25))).view
    framed = view.camera.radius
    assert all(view.camera.sees(pose) for pose in view.scene.state.poses)
    assert all(
        view.camera.view.collidepoint(view.camera.centre(e)) for e in view.input.previews.by_hex
    )
    driver.press("f")
    assert framed > 1.5 * view.camera.radius


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_it_keeps_both_animals_and_every_destination_in_view(follow, driver, animation):
    seat = follow([rabbit("M22", "N", spd=0)], [fox("M25", "N", allowance=2, int=0)])
    driver.app.change_settings(animation=animation)
    for row in range(22, 7, -3):
        assert in_view(seat, f"M{row}", f"M{row - 3}", seat.where("Vix")[0])
        seat.click(f"M{row - 3}")
        driver.press("up", "up", "enter")
    assert seat.camera.radius > seat.whole


def test_the_players_own_zoom_is_kept_until_following_is_asked_for_again(follow, driver):
    seat = follow([rabbit("M20", "N", spd=0)], [fox("M24", "N")])
    framed = seat.camera.radius
    driver.press("-")
    chosen = seat.camera.radius
    seat.click("M17")
    assert seat.camera.radius == chosen < framed
    driver.press("+", "+", "+", "c")
    assert in_view(seat, "M17", "M24")


def test_a_huge_board_opens_on_the_animal_to_move_and_follows_the_turn(follow):
    seat = follow([rabbit("C150", "N")], [fox("Z3", "S")], size=(200, 200))
    assert in_view(seat, "C147")
    seat.click("C147")
    assert in_view(seat, "Z3")


def test_a_close_zoom_keeps_a_raptor_and_then_its_planned_flight_in_view(sit, driver):
    seat = sit([rabbit("A8", "N", spd=0)], [hunter("falcon", "G25", "N")], size=(25, 25))
    driver.press(*"+" * 12, "s")
    assert in_view(seat, "G25")
    driver.press(*["up"] * 12)
    assert in_view(seat, "G13")


def test_scrolling_sideways_pans_the_board(sit, driver):
    seat = sit([rabbit("M12", "N")], [fox("M16", "N")], size=(25, 25))
    driver.wheel(seat.pixel("M12"), 6)
    radius, before = seat.camera.radius, seat.pixel("M12")
    driver.post(pygame.MOUSEWHEEL, x=1, y=0)
    driver.settle()
    after = seat.pixel("M12")
    assert after.x < before.x and after.y == before.y and seat.camera.radius == radius
