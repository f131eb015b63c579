"""A Hurl that could catch is shown like a pounce that takes a tactic."""

import pytest

from hexchase.core.settling import chance_tree
from hexchase.pursuit.grid import hex_name
from hexchase.pursuit.preview import hurl_threat
from hexchase.terminal.choices import summary
from tests.ui.pursuit.seat import chase, hunter, rabbit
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
    seat.hover("G6 N")  # three steps, and then PD 3
    assert driver.sees(f"Vix could catch it by Hurl: {odds}")
    assert driver.sees("A Hurl could catch")
    assert not driver.sees("Nobody could")
    seat.hover("G5")
    assert not driver.sees("Hurl")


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


def can_come_to_hurl(state):
    if state.outcome or state.actor != 1 or state.round > 1:
        return False
    options = state.legal_actions()
    return "hurl Clover" in options or any(
        can_come_to_hurl(after) for each in options for after in chance_tree(state.advance(each))
    )


@pytest.mark.parametrize("uses", [1, 2])
def test_the_hexes_shown_are_those_where_playing_the_turn_out_finds_a_hurl(uses):
    def start(at):
        bear = hunter("bear", "E6", "N", allowance=2, int=uses)
        return chase([rabbit(at, "N", hp=1, spd=0)], [bear], {"E5": "*"}, (10, 10)).start()

    state = start("E3")
    shown = {*map(hex_name, hurl_threat(state, 1, 0).cells)} - {"E6"}
    names = {*map(hex_name, state.setup.board.terrain)} - {"A1", "E6"}
    assert shown == {at for at in names if can_come_to_hurl(start(at).apply("stay"))}


@pytest.mark.parametrize(("hp", "warned"), [(6, True), (7, False)])
def test_the_terminal_warns_of_it_too(hp, warned):
    state = chase([rabbit("G8", "N", hp=hp)], [brute()]).start()
    assert any("Hurl could catch" in line for line in summary(state)) == warned
