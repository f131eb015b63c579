"""Making moves with the mouse and with the keys."""

import pytest

from tests.ui.pursuit.seat import fox, hunter, rabbit

FAR_FOX = fox("M13", "S")


def test_one_click_moves_and_ends_a_quiet_turn(sit):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click("G3")
    assert seat.played == ["FFF", "end"]


def test_pointing_at_a_move_tells_its_facing_cost_and_chance_of_being_stopped(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX], {"G5": "*"})
    seat.hover("H4")
    assert driver.sees("H4 facing NE, cost 3 of 3")
    assert driver.sees("Chance to be stopped: 1/2 (50%)")  # 1, 2 or 3 against an allowance of 3
    assert seat.played == []


@pytest.mark.parametrize(("facing", "move"), [("N", "FF"), ("NW", "FFL"), ("NE", "FFR")])
def test_a_click_on_an_arrow_chooses_the_facing(sit, facing, move):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click(f"G4 {facing}")
    assert seat.played == [move, "end"]


def test_a_click_in_the_middle_offers_the_facings_and_escape_takes_them_away(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click("G4")
    offered = {label for label in driver.labels() if label.startswith("Face")}
    assert offered == {"Face N by FF", "Face NW by FFL", "Face NE by FFR"}
    driver.press("escape")
    assert "Face N by FF" not in driver.labels()
    seat.click("G4")
    driver.click("Face NE by FFR")
    assert seat.where("Clover") == ("G4", "NE")


def test_two_routes_to_one_hex_and_facing_are_both_offered(sit, driver):
    seat = sit([rabbit("G9", "N", profession="fighter")], [FAR_FOX], {"G8": "*", "G7": "*"})
    driver.click("Vault")
    seat.click("G6 N")
    assert {"Face N by JF", "Face N by FJ"} <= set(driver.labels())
    driver.click("Face N by FJ")
    assert seat.played[:2] == ["vault", "FJ"]


def test_a_hex_that_no_roll_could_reach_is_not_offered(sit):
    seat = sit([rabbit("G9", "N", allowance=6)], [FAR_FOX], {"G8": "*"})
    seat.click("G3")
    assert seat.played == []


def test_a_refuge_takes_one_click(sit):
    seat = sit([rabbit("A3", "N")], [FAR_FOX])
    seat.click("A1")
    assert seat.state.outcome.winner == "fugitives"


def test_the_turn_waits_after_a_move_into_danger(sit, driver):
    seat = sit([rabbit("G6", "N")], [fox("G8", "N")])
    seat.click("G3")
    assert seat.played == ["FFF"]
    driver.click("End turn")
    assert seat.played == ["FFF", "end"]


def test_the_turn_waits_when_a_speed_burst_would_reach_the_refuge(sit):
    seat = sit([rabbit("A5", "N")], [FAR_FOX])
    seat.click("A2")
    assert seat.played == ["FFF"]


@pytest.mark.parametrize(("fox_at", "played"), [("M13", ["FFF"]), ("G8", ["FFF", "end"])])
def test_a_right_click_does_the_opposite(sit, fox_at, played):
    seat = sit([rabbit("G6", "N")], [fox(fox_at, "N")])
    seat.click("G3", button=3)
    assert seat.played == played


def test_the_pause_can_be_set_to_always_or_never(sit, driver):
    seat = sit([rabbit("G12", "N")], [fox("A13", "S")])
    driver.click("Pause: auto")
    seat.click("G9")
    assert seat.played == ["FFF"]
    seat = sit([rabbit("G6", "N")], [fox("G8", "N")])
    driver.press("a", "a")
    seat.click("G3")
    assert seat.played == ["FFF", "end"]


def test_picking_a_later_tactic_first_makes_the_turn_wait_for_it(sit, driver):
    seat = sit([rabbit("A8", "N", spd=0)], [fox("G12", "N")])
    driver.press("s")
    driver.click("Hurry")
    seat.click("G7")
    driver.click("Hurry")
    assert seat.played == ["stay", "FFFFF", "hurry"]


def test_ending_one_turn_never_ends_the_next_animals(sit):
    seat = sit([rabbit("G6", "N", spd=0), rabbit("C9", "N", "Ash")], [FAR_FOX])
    seat.click("G3")
    assert seat.played == ["FFF"]
    assert seat.state.prompt() == "Ash to move"


def test_the_arrow_keys_spell_out_a_move(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    driver.press("up", "left", "down", "right", "up")
    assert driver.sees("H4 facing NE")
    driver.press("enter")
    assert seat.played == ["FRF", "end"]


def test_the_keys_refuse_what_is_no_move(sit, driver):
    seat = sit([rabbit("G6", "N", allowance=4)], [FAR_FOX])
    driver.press("enter")
    assert driver.sees("Plan a move with the arrow keys first")
    driver.press("left", "up")
    assert driver.sees("No move goes on that way")
    driver.press("down", "up", "left", "left", "enter")
    assert driver.sees("only the start of a move")
    assert seat.played == []


def test_the_keys_reach_a_drift_and_a_leap(sit, driver):
    seat = sit([rabbit("A8", "N", spd=0)], [hunter("red-tailed-hawk", "G13", "N")])
    driver.press("s")
    driver.click("Drift")
    driver.press(*["up"] * 5, "right", "up", "enter")
    assert seat.played[:3] == ["stay", "drift", "FFFFF>F"]
    seat = sit([rabbit("G9", "N", profession="fighter")], [FAR_FOX], {"G8": "*", "G7": "*"})
    driver.press("9", "j", "up", "enter")
    assert seat.played[:2] == ["vault", "JF"]


def test_the_bracket_keys_visit_every_move(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seen = set()
    for _ in range(12):
        driver.press("]")
        seen.add(seat.view.scene.move.move)
    assert seen == {"stay", "L", "R", "F", "FL", "FR", "FLF", "FRF", "FF", "FFL", "FFR", "FFF"}


def test_the_key_list_names_the_boards_keys(sit, driver):
    sit([rabbit("G6", "N")], [FAR_FOX])
    driver.press("?")
    for meaning in "Plan a step ahead", "Twist", "Zoom in", "Pan the board", "Inspect the next":
        assert driver.sees(meaning)
