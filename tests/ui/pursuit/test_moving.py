"""Making moves with the mouse and with the keys."""

import pytest

from tests.ui.pursuit.seat import chase, fox, hunter, rabbit

FAR_FOX = fox("M13", "S")


def test_one_click_moves_and_ends_a_quiet_turn(sit):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click("G3")
    assert seat.played == ["FFF", "end"]


def test_pointing_at_a_move_tells_its_facing_its_way_and_its_chance_of_being_stopped(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX], {"G5": "*"})
    seat.hover("H4")
    assert driver.sees("To H4 facing NE") and driver.sees("Clover runs two hexes")
    assert driver.sees("Chance to be stopped: 1/2 (50%)")  # 1, 2 or 3 against an allowance of 3
    assert seat.played == []


@pytest.mark.parametrize(("facing", "move"), [("N", "FF"), ("NW", "FFL"), ("NE", "FFR")])
def test_a_click_on_an_arrow_chooses_the_facing(sit, facing, move):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click(f"G4 {facing}")
    assert seat.played == [move, "end"]


def test_a_click_offers_the_facings_and_escape_takes_them_away(sit, driver):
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
    seat.press("Vault")
    seat.click("G6")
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
    seat.press("End turn")
    assert seat.played == ["FFF", "end"]


def test_the_turn_waits_when_a_speed_burst_would_reach_the_refuge(sit):
    seat = sit([rabbit("A5", "N")], [FAR_FOX])
    seat.click("A2")
    assert seat.played == ["FFF"]


@pytest.mark.parametrize("fox_at", ["M13", "G8"])
def test_a_right_click_never_moves(sit, fox_at):
    seat = sit([rabbit("G6", "N")], [fox(fox_at, "N")])
    seat.click("G3", button=3)
    assert seat.played == []


def test_a_right_click_cancels_and_otherwise_inspects(sit, driver):
    seat = sit([rabbit("G6", "N")], [hunter("bear", "K9", "N", hp=31)])
    seat.click("G4")
    driver.click_at(driver.control("Face N by FF").rect.center, button=3)
    assert "Face N by FF" not in driver.labels() and seat.played == []
    seat.click("K9", button=3)
    seat.hover("A9")
    assert driver.sees("HP 31")


@pytest.mark.parametrize(
    ("profession", "place", "price", "played"),
    [
        (None, "G2", 1, {"FFF", "speed-burst"}),
        (None, "J4", 1, {"twist right", "FFF"}),
        (None, "K4", 2, {"twist right", "FFF", "speed-burst"}),
        ("maverick", "H2", 1, {"FFF", "tumble right"}),
    ],
)
def test_a_hex_that_takes_tactics_shows_its_price_and_takes_one_click(
    sit, driver, profession, place, price, played
):
    more = {"profession": profession} if profession else {}
    seat = sit([rabbit("G6", "N", **more)], [FAR_FOX])
    seat.hover(place)
    assert driver.sees(f"It costs {price} use")
    seat.click(place)
    assert set(seat.played) - {"end"} == played
    assert seat.where("Clover")[0] == place
    assert seat.state.uses[0] == 3 - price and seat.state.prompt() == "Vix to move"


def test_a_predator_hurries_and_cuts_by_clicking_on_a_hex(sit):
    seat = sit([rabbit("A9", "N", spd=1)], [fox("G12", "N")])
    seat.click("A5")
    seat.click("G6")
    assert seat.played[2:4] == ["FFFFF", "hurry"]
    seat = sit([rabbit("A9", "N", spd=1)], [fox("G12", "N")])
    seat.click("A5")
    seat.click("L9")
    assert seat.played[2:4] == ["cut right", "FFFFF"]


def test_a_route_that_an_obstacle_stops_spends_no_use_and_waits(sit, driver):
    seat = sit([rabbit("G7", "N")], [FAR_FOX], {"G5": "*"}, manual_dice=True)
    seat.click("G3")
    driver.press("1")
    assert seat.where("Clover") == ("G5", "N")
    assert seat.state.prompt() == "Clover may play a tactic, or end the turn"


def test_the_turn_waits_for_a_tactic_that_affects_another_and_offers_it_at_the_token(sit, driver):
    seat = sit([rabbit("G4", "N", spd=0)], [fox("G11", "N")])
    driver.press("s")
    seat.click("G6")
    assert seat.played == ["stay", "FFFFF"]
    offer = driver.control("Worry", 1).rect
    assert seat.pixel("G6").distance_to(offer.center) < 8 * seat.camera.radius
    seat.press("Worry")
    assert seat.played[-1] == "worry"


def test_the_turn_waits_for_a_last_ditch_since_that_could_end_the_chase(sit):
    seat = sit([rabbit("G4", "N")], [FAR_FOX])
    seat.click("G1")
    assert seat.played == ["FFF"]


def test_stay_and_end_turn_each_keep_their_own_button(sit, driver):
    seat = sit([rabbit("G6", "N")], [fox("G8", "N")])
    stay, end = driver.control("Stay").rect, driver.control("End turn").rect
    assert not stay.colliderect(end)
    driver.click("Stay")
    seat.think()
    driver.click_at(stay.center)
    assert seat.played == ["stay"]
    assert driver.control("End turn").rect == end


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_clicking_again_and_again_on_one_spot_never_acts_for_the_next_player(
    sit, driver, animation
):
    seat = sit([rabbit("G6", "N", spd=0)], [FAR_FOX])
    driver.app.change_settings(animation=animation)
    for _ in range(3):
        driver.click_at(driver.control("Stay").rect.center, settle=False)
    assert seat.played == ["stay"]
    driver.settle()
    seat.press("Stay")
    assert seat.played[:2] == ["stay", "stay"]


def test_the_second_half_of_a_double_click_does_not_pounce(sit, driver):
    seat = sit([rabbit("G6", "N", spd=0)], [fox("G8", "N", int=0)])
    for _ in range(2):
        driver.click_at(seat.pixel("G3"), settle=False)
    assert seat.played == ["FFF"] and not seat.view.scene.ring


def test_one_undo_takes_back_one_click(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.click("K4")
    driver.press("u")
    assert seat.played == []


@pytest.mark.parametrize("place", ["G6", "G5", "G4"])
@pytest.mark.parametrize("notches", [0, 12])
def test_the_facings_are_large_and_clear_of_the_tokens(sit, driver, place, notches):
    seat = sit([rabbit("G6", "N")], [fox("G3", "N")])
    driver.wheel(seat.pixel("G5"), notches)
    seat.click(place)
    buttons = [driver.control(e).rect for e in driver.labels() if e.startswith("Face")]
    assert len(buttons) == 3 and all(min(each.size) >= 44 for each in buttons)
    for name in (place, "G6", "G3"):
        assert not any(seat.covers(each, name) for each in buttons)


def test_picking_a_later_tactic_first_makes_the_turn_wait_for_it(sit, driver):
    seat = sit([rabbit("A8", "N", spd=0)], [fox("G12", "N")])
    driver.press("s")
    seat.press("Hurry")
    seat.click("G7")
    seat.press("Hurry")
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
    seat = sit([rabbit("G6", "N", spd=0)], [FAR_FOX])
    seen = set()
    for _ in range(12):
        driver.press("]")
        seen.add(seat.view.scene.route.move)
    assert seen == {"stay", "L", "R", "F", "FL", "FR", "FLF", "FRF", "FF", "FFL", "FFR", "FFF"}


def test_the_key_list_names_the_boards_keys(sit, driver):
    sit([rabbit("G6", "N")], [FAR_FOX])
    driver.press("?")
    for meaning in "Plan a step ahead", "Twist", "Zoom in", "Pan the board", "Inspect the next":
        assert driver.sees(meaning)


@pytest.mark.parametrize(("place", "side"), [("F5", "left"), ("H5", "right")])
def test_a_tumble_is_aimed_by_clicking_the_hex_that_it_steps_to(sit, place, side):
    seat = sit([rabbit("G6", "N", profession="maverick")], [FAR_FOX])
    seat.press("Tumble")
    seat.click(place)
    assert seat.played == [f"tumble {side}"]


def test_a_move_promises_only_the_tactics_that_the_turn_will_wait_for(sit, driver):
    seat = sit([rabbit("G6", "N")], [FAR_FOX])
    seat.hover("G3")
    assert not driver.sees("could then play")
    seat = sit([rabbit("G6", "N")], [fox("G8", "N")])
    seat.hover("G5")
    assert driver.sees("Clover could then play")
    seat.click("G5 N")
    assert driver.sees("Play a tactic?")


def test_a_move_onto_the_target_is_called_a_pounce(sit, driver):
    seat = sit([rabbit("G6", "N", spd=0)], [fox("G9", "N")])
    seat.click("G6 N")
    seat.hover("G6")
    assert "Pounce on Clover" in driver.texts()
    assert seat.view.action_text(seat.state, "FFF") == "Pounce on Clover"


def test_a_hawk_that_flies_to_a_target_in_a_tree_is_not_said_to_pounce(sit):
    seat = sit([rabbit("G6", "N", spd=0)], [hunter("red-tailed-hawk", "G13", "N")], {"G6": "T"})
    state = seat.state.apply("stay")
    assert seat.view.action_text(state, "FFFFFFF") == "Move to G6, facing N"


def test_a_double_click_on_start_does_not_make_the_first_move(sit, driver):
    sit([rabbit("G6", "N")], [FAR_FOX])
    driver.hover("Stay")
    spot = driver.control("Stay").rect.center
    screen = driver.play(chase([rabbit("G6", "N")], [FAR_FOX]))
    driver.click_at(spot, settle=False)
    assert not screen.game.steps


def test_a_hint_is_told_whole_and_covers_none_of_the_panels_buttons(sit, driver):
    driver.resize((1024, 640))
    driver.app.change_settings(text_size="largest")
    sit([rabbit("G6", "N")], [fox("G9", "N")])
    driver.press("h")
    assert driver.control("Threats").rect.bottom < driver.control("Dismiss").rect.top
    assert not driver.app.ui.cut_short
