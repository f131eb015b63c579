"""A Hurl that could catch is shown like a pounce that takes a tactic."""

import pytest

from tests.ui.pursuit.seat import hunter, rabbit
from tests.ui.pursuit.test_board import differs, grey


def brute(species="bear", **more):
    return hunter(species, "G12", "N", **{"allowance": 3, "agi": 3, "int": 1} | more)


@pytest.mark.parametrize(
    ("species", "hp", "odds"),
    # AGI equals SPD, so a hit is 15 in 36. A bear's d6 must then reach the HP.
    [("bear", 6, "5/72"), ("bear", 4, "5/24"), ("badger", 1, "5/12")],
)
def test_a_move_within_a_deadly_hurl_is_marked_with_its_odds(sit, driver, species, hp, odds):
    seat = sit([rabbit("G8", "N", hp=hp)], [brute(species)])
    seat.hover("G6")  # three steps, and then PD 3
    assert driver.sees(f"caught: {odds}")
    assert "Vix could Hurl" in driver.texts()
    assert not driver.sees("Nobody could")
    seat.hover("G5")
    assert not driver.sees("could Hurl")


@pytest.mark.parametrize(
    ("hp", "pursuer", "drawn"),
    [
        (6, brute(), True),
        (7, brute(), False),
        (2, brute("badger"), False),
        (1, brute(int=0), False),
        (1, brute(age="mature"), False),
    ],
)
def test_the_overlay_shows_a_hurl_only_if_it_could_catch(sit, driver, hp, pursuer, drawn):
    seat = sit([rabbit("B6", "N", hp=hp)], [pursuer])
    shown = grey(seat, "G6")
    driver.press("t")
    assert differs(shown, grey(seat, "G6")) == drawn
