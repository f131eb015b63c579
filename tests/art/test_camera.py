import pytest
from pygame import Vector2

from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import STEPS, cell_at
from hexchase.ui.board.camera import Camera

VIEW = (30, 50, 900, 600)


def field(width, height):
    return Board(("." * width,) * height)


def every_zoom(camera):
    radius = 0
    while camera.radius > radius:
        radius = camera.radius
        yield camera
        camera.zoom(1)


@pytest.mark.parametrize("size", [(12, 9), (200, 200)])
def test_picking_changes_hex_exactly_at_each_side_and_corner_at_every_zoom(size):
    for camera in every_zoom(Camera(field(*size), VIEW)):
        middle = camera.pick(camera.view.center)
        for cell in (middle, middle + STEPS[1]):
            centre = camera.centre(cell)
            for step in STEPS:
                beyond = camera.centre(cell + step)
                assert camera.pick(centre.lerp(beyond, 0.49)) == cell
                assert camera.pick(centre.lerp(beyond, 0.51)) == cell + step
            assert {camera.pick(corner) for corner in camera.corners(cell, 0.98)} == {cell}
            assert cell not in {camera.pick(corner) for corner in camera.corners(cell, 1.02)}


def test_nothing_is_picked_in_a_hole_or_off_the_board():
    camera = Camera(Board(("...", ".-.", "...")), VIEW)
    for column, row in ((1, 1), (-1, 0), (3, 1), (0, -1), (2, 3)):
        assert camera.pick(camera.centre(cell_at(column, row))) is None


def test_nothing_is_picked_under_a_panel():
    camera = Camera(field(60, 60), VIEW)
    camera.zoom(6)
    assert camera.pick((30, 300)) is not None
    assert camera.pick((29, 300)) is None


@pytest.mark.parametrize("size", [(1, 1), (1, 40), (40, 1), (200, 200)])
def test_a_fitted_board_stays_whole_through_a_resize(size):
    camera = Camera(field(*size), VIEW)
    camera.view = (0, 0, 400, 700)
    for cell in (cell_at(0, 0), cell_at(size[0] - 1, size[1] - 1)):
        assert all(camera.view.collidepoint(corner) for corner in camera.corners(cell))


def test_zooming_keeps_the_spot_under_the_pointer():
    camera, pointer = Camera(field(60, 40), VIEW), Vector2(600, 250)
    spot = camera.to_board(pointer)
    camera.zoom(5, pointer)
    assert camera.to_screen(spot).distance_to(pointer) < 3


def test_the_board_cannot_be_dragged_out_of_sight():
    camera = Camera(field(60, 40), VIEW)
    camera.zoom(5)
    camera.pan(10**6, 10**6)
    assert camera.view.collidepoint(camera.centre(cell_at(0, 0)))


def test_a_hex_is_brought_into_view():
    camera, far = Camera(field(60, 40), VIEW), cell_at(55, 3)
    camera.zoom(7)
    assert far not in camera.visible_cells()
    camera.show(far)
    assert far in camera.visible_cells()
    assert camera.pick(camera.centre(far)) == far
