"""What the board and the panel show, and which hex the pointer means."""

import pygame
import pytest

from hexchase.core.files import shipped
from hexchase.pursuit.grid import hex_name, named_cell, neighbours
from hexchase.ui import fonts
from hexchase.ui.kit import theme
from hexchase.ui.screens.review import ReviewScreen
from tests.ui.pursuit.seat import fox, hunter, rabbit

CLOVER, VIX = rabbit("G6", "N"), fox("G9", "N")


def grey(seat, name):
    """The middle of a hex as a colour-blind player sees it."""
    side = round(1.2 * seat.camera.radius)
    area = pygame.Rect(0, 0, side, side).move_to(center=seat.pixel(name))
    picture = pygame.transform.grayscale(seat.driver.app.window.get_surface().subsurface(area))
    return pygame.surfarray.array_red(picture).astype(int)


def differs(one, other):
    return (abs(one - other) > 20).mean() > 0.03


@pytest.mark.parametrize("notches", [0, 1, 3, 12])
@pytest.mark.parametrize("size", [(1024, 640), (1500, 700)])
def test_hover_and_click_pick_the_same_hex_on_either_side_of_each_border(
    sit, driver, size, notches
):
    seat = sit([rabbit("G7", "N", spd=0)], [fox("M13", "S")])
    driver.resize(size)
    driver.wheel(seat.pixel("G5"), notches)
    middle = seat.pixel("G4")
    for neighbour in neighbours(named_cell("G4")):
        way = seat.camera.centre(neighbour) - middle
        inside, outside = (middle + way / 2 + way.normalize() * past for past in (-1.5, 1.5))
        driver.hover(outside)
        assert seat.view.scene.cell == neighbour
        driver.hover(inside)
        assert hex_name(seat.view.scene.cell) == "G4"
    driver.click_at(inside)
    assert seat.where("Clover") == ("G4", "N")


def test_dragging_pans_without_moving_and_f_shows_the_whole_board_again(sit, driver):
    seat = sit([CLOVER], [VIX])
    fitted = seat.pixel("G3")
    driver.press("+", "+")
    zoomed = seat.pixel("G4")
    driver.drag(zoomed, zoomed + pygame.Vector2(0, 40))
    assert seat.pixel("G4").y == pytest.approx(zoomed.y + 40, abs=1.5)
    assert seat.played == []
    driver.press("shift+down")
    assert seat.pixel("G4").y < zoomed.y
    driver.press("f")
    assert seat.pixel("G3") == fitted


def test_a_huge_board_opens_on_the_animal_to_move_and_follows_the_turn(sit):
    seat = sit([rabbit("C150", "N")], [fox("Z3", "S")], size=(200, 200))
    assert seat.camera.view.collidepoint(seat.pixel("C147"))
    seat.click("C147")
    assert seat.camera.view.collidepoint(seat.pixel("Z3"))


def test_the_threat_overlay_reads_in_greyscale_and_can_be_turned_off(sit, driver):
    seat = sit([CLOVER], [fox("G11", "N")])
    seat.do("twist left")  # so that the fox may Cut
    plain, by_cut, clear = "G8", "K9", "K3"
    marked = {name: grey(seat, name) for name in (plain, by_cut, clear)}
    driver.press("t")
    marks = {name: marked[name] - grey(seat, name) for name in marked}
    assert differs(marks[plain], marks[clear])
    assert differs(marks[by_cut], marks[clear])
    assert differs(marks[by_cut], marks[plain])
    assert not marks[clear].any()


def test_a_move_into_a_pounce_is_marked_and_a_safe_one_is_not(sit, driver):
    seat = sit([CLOVER], [VIX])
    seat.hover("G4 N")
    assert driver.sees("In pounce range") and driver.sees("Vix could pounce.")
    seat.hover("G3")
    assert not driver.sees("In pounce range")
    assert driver.sees("Nobody could pounce here next turn.")


def test_a_move_that_is_in_danger_only_if_stopped_says_so(sit, driver):
    sit([CLOVER], [VIX], {"G5": "*"}).hover("G3")
    assert driver.sees("Vix could pounce if it is stopped.")


def test_the_pursuer_sees_where_its_target_can_go_and_how_much_a_move_covers(sit, driver):
    seat = sit([rabbit("G6", "N", spd=0)], [fox("G12", "N")])
    driver.press("s")
    marked = grey(seat, "G3")
    driver.press("t")
    assert differs(marked, grey(seat, "G3"))
    seat.hover("G7")
    assert driver.sees("Covers 6 of the 6 hexes")
    seat.hover("G11 N")
    assert driver.sees("Covers 1 of the 6 hexes")  # only G6 is within five steps


def test_any_animal_can_be_inspected_by_pointer_portrait_or_key(sit, driver):
    seat = sit([CLOVER], [hunter("bear", "K9", "N", hp=31)])
    seat.hover("K9")
    assert "31" in driver.texts() and driver.sees("Hurl")
    seat.hover("A9")
    assert "31" not in driver.texts()
    driver.click("Inspect Vix")
    seat.hover("A9")
    assert "31" in driver.texts()
    driver.press("escape")
    assert "31" not in driver.texts()
    driver.press("i", "i")
    assert "31" in driver.texts()


def test_the_goal_the_rounds_and_the_turn_order_stay_in_view_under_any_card(sit, driver):
    sit([rabbit("C6", "N", "Ash"), CLOVER], [VIX], scenario={"rounds": 7})
    driver.hover("Last Ditch")
    assert driver.sees("Round 1 of 7") and driver.sees("7 left") and driver.sees("Reach a refuge")
    order = [label for label in driver.labels() if label.startswith("Inspect")]
    assert order == ["Inspect Clover", "Inspect Ash", "Inspect Vix"]  # the Target goes first


def test_the_last_move_stays_as_a_trail(sit, driver):
    seat = sit([rabbit("C9", "N")], [fox("M13", "S")])
    driver.press("t")
    seat.do("stay")
    seat.do("end")
    before = grey(seat, "C8")
    driver.press("u", "u", "up", "up", "up", "enter")
    assert differs(before, grey(seat, "C8"))


def test_a_hint_is_drawn_on_the_board(sit, driver):
    seat = sit([rabbit("A4", "N", spd=0)], [fox("A6", "N")])
    before = grey(seat, "A2")
    driver.press("h")
    assert seat.screen.table.suggestion == "FFF"
    assert differs(before, grey(seat, "A2"))


def test_review_draws_the_better_action_on_the_board(sit, driver):
    seat = sit([rabbit("A4", "N", spd=0)], [fox("A6", "N")])
    seat.do("stay")
    seat.do("FF")
    review = driver.open(ReviewScreen(driver.app, seat.screen.game, print))
    assert review.table.suggestion == "FFF"
    assert "Move to A1, facing N" in driver.texts()


def test_a_pursuer_is_placed_by_a_real_die_on_one_of_the_hexes_shown(sit, driver):
    seat = sit([CLOVER], [fox(distance=4)], manual_dice=True)
    assert driver.sees("direction from its Target")
    offered = grey(seat, "G2")
    driver.press("4", "enter")
    assert seat.where("Vix") == ("G10", "N")
    assert differs(offered, grey(seat, "G2"))


def test_a_token_runs_along_its_path(sit, driver):
    seat = sit([rabbit("G9", "N", allowance=4)], [fox("M13", "S")])
    driver.app.settings = driver.app.settings.changed({"animation": "normal"})
    driver.click_at(seat.pixel("H6"), settle=False)
    passed = []
    while seat.screen.table.beat:
        passed.append(seat.camera.pick(seat.camera.to_screen(seat.view.scene.tokens[0].point)))
        driver.frame(0.02)
    assert [*map(hex_name, dict.fromkeys(passed))] == ["G9", "G8", "G7", "H6"]


def test_a_close_zoom_keeps_a_raptor_and_then_its_planned_flight_in_view(sit, driver):
    seat = sit([rabbit("A8", "N", spd=0)], [hunter("falcon", "G25", "N")], size=(25, 25))
    driver.press(*"+" * 12, "s")
    assert seat.camera.view.collidepoint(seat.pixel("G25"))
    driver.press(*["up"] * 12)
    assert seat.camera.view.collidepoint(seat.pixel("G13"))


def test_both_sides_see_the_odds_of_a_reaction_before_the_pounce(sit, driver):
    seat = sit([rabbit("G6", "N", spd=2)], [fox("G9", "N", int=2)], {"G3": "~"})
    seat.hover("G5 N")
    assert driver.sees("A Reaction would then get away: 5/12 (42%).")
    seat.hover("G4 N")
    assert driver.sees("No Reaction could then save it.")
    driver.press("s", "e")
    seat.hover("G6 N")
    assert driver.sees("A catch, against the best Reaction: 7/12 (58%).")


def test_a_chase_is_heard_as_it_is_acted_out(sit, driver, monkeypatch):
    seat = sit([rabbit("G6", "N", spd=1)], [VIX])
    driver.app.settings = driver.app.settings.changed({"animation": "fast"})
    heard = []
    monkeypatch.setattr(driver.app, "play_sound", heard.append)
    for step in "twist left", "stay", "FFF":
        seat.do(step)
    assert heard == ["tactic", "turn", "step", "pounce", "catch", "win"]
    assert all((shipped("assets") / "sounds" / f"{name}.wav").is_file() for name in heard)


def test_an_animal_with_no_way_ahead_is_told_how_to_turn(sit, driver):
    seat = sit([CLOVER], [fox("M13", "S")], {"G5": "~"})
    assert driver.sees("Click on it to turn") and not driver.sees("Click a white hex")
    seat.click("G6 NE")
    assert seat.where("Clover") == ("G6", "NE")


def test_the_panel_says_what_pd_and_the_letters_of_a_move_mean(sit, driver):
    seat = sit([rabbit("G9", "N", allowance=4)], [fox("G13", "S")])
    assert driver.sees("Target of Vix, 4 hexes away (PD 4).")
    seat.hover("H6")
    assert driver.sees("Costs 4 of 4: 2 forward, right, 1 forward (FFRF).")


def test_after_the_game_a_tactic_says_that_it_is_over(sit, driver):
    sit([rabbit("A2", "N")], [VIX]).do("F")
    driver.press("escape")
    driver.hover("Jink")
    assert driver.sees("Not now: the game is over.")


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_names_on_the_board_follow_the_text_size(sit, driver, monkeypatch, size):
    sit([CLOVER], [VIX])
    sizes, outlined = [], fonts.outlined
    monkeypatch.setattr(fonts, "outlined", lambda *of: sizes.append(of[1]) or outlined(*of))
    driver.app.change_settings(text_size="largest")
    driver.resize(size)
    assert min(sizes) >= driver.app.ui.font_size(theme.SMALL)
