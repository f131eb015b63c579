import pytest

from tests.ui.pursuit.seat import Seat, chase


@pytest.fixture
def sit(driver):
    """Open a hot-seat game on a small board, and take a seat at it."""

    def open_chase(fugitives, pursuers, terrain=None, size=(13, 13), scenario=None, **options):
        setup = chase(fugitives, pursuers, terrain, size, **(scenario or {}))
        return Seat(driver, driver.play(setup, **options))

    return open_chase
