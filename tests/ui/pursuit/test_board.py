"""What the board and the panel show, and which hex the pointer means."""

from itertools import count

import pygame
import pytest

from hexchase.pursuit.grid import hex_name, named_cell, neighbours
from hexchase.pursuit.tactics import TACTICS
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
    driver.press("ctrl+down")
    assert seat.pixel("G4").y < zoomed.y
    driver.press("f")
    assert seat.pixel("G3") == fitted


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
    seat.hover("G4")
    assert "Vix could pounce" in driver.texts()
    seat.hover("G3")
    assert not driver.sees("Vix could pounce")


def test_a_move_that_is_in_danger_only_if_stopped_says_so(sit, driver):
    sit([CLOVER], [VIX], {"G5": "*"}).hover("G3")
    assert driver.sees("If stopped at G5: Vix could pounce")


def test_the_pursuer_sees_where_its_target_can_go_and_how_much_a_move_covers(sit, driver):
    seat = sit([rabbit("G6", "N", spd=0)], [fox("G12", "N")])
    driver.press("s")
    marked = grey(seat, "G3")
    driver.press("t")
    assert differs(marked, grey(seat, "G3"))
    seat.hover("G7")
    assert driver.sees("Covers 6 of the 6 hexes")
    seat.hover("G11")
    assert driver.sees("Covers 1 of the 6 hexes")  # only G6 is within five steps


def test_any_animal_can_be_inspected_by_pointer_portrait_or_key(sit, driver):
    seat = sit([CLOVER], [hunter("bear", "K9", "N", hp=31)])
    seat.hover("K9")
    assert driver.sees("HP 31") and driver.sees("Hurl")
    seat.hover("A9")
    assert not driver.sees("HP 31")
    driver.click("Inspect Vix")
    seat.hover("A9")
    assert driver.sees("HP 31")
    driver.press("escape")
    assert not driver.sees("HP 31")
    driver.press("i", "i")
    assert driver.sees("HP 31")


def test_the_goal_the_rounds_and_the_turn_order_stay_in_view_under_any_card(sit, driver):
    sit([rabbit("C6", "N", "Ash"), CLOVER], [VIX], scenario={"rounds": 7})
    driver.hover("Last Ditch")
    assert (
        driver.sees("Round 1 of 7") and driver.sees("7 left") and driver.sees("Both must get home")
    )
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
    assert seat.screen.playback.suggestion == "FFF"
    assert differs(before, grey(seat, "A2"))


def test_review_draws_the_better_action_on_the_board(sit, driver):
    seat = sit([rabbit("A4", "N", spd=0)], [fox("A6", "N")])
    seat.do("stay")
    seat.do("FF")
    review = driver.open(ReviewScreen(driver.app, seat.screen.client, print))
    assert review.playback.suggestion == "FFF"
    assert "Move to A1, facing N" in driver.texts()


def test_a_pursuer_is_placed_by_a_real_die_on_one_of_the_hexes_shown(sit, driver):
    seat = sit([CLOVER], [fox(distance=4)], manual_dice=True)
    assert driver.sees("direction from its Target")
    offered = grey(seat, "G2")
    driver.press("4", "enter")
    assert seat.where("Vix") == ("G10", "N")
    assert differs(offered, grey(seat, "G2"))


def test_both_sides_see_the_odds_of_a_reaction_before_the_pounce(sit, driver):
    seat = sit([rabbit("G6", "N", spd=2)], [fox("G9", "N", int=2)], {"G3": "~"})
    seat.hover("G5")
    assert driver.sees("catch Clover: 7/12 (58%)")
    seat.hover("G4")
    assert driver.sees("catch Clover: certain")
    driver.press("s", "e")
    seat.hover("G6")
    assert driver.sees("A catch, against the best Reaction: 7/12 (58%).")


def test_an_animal_with_no_way_ahead_is_told_how_to_turn(sit, driver):
    seat = sit([CLOVER], [fox("M13", "S")], {"G5": "~"})
    assert driver.sees("Click on it to turn")
    seat.click("G6 NE")
    assert seat.where("Clover") == ("G6", "NE")


@pytest.mark.parametrize(
    ("words", "meaning"),
    [("PD", "number of hexes between"), ("Mysticism", "spirit"), ("Allowance", "Each step")],
)
def test_the_panels_terms_are_explained_under_the_pointer(sit, driver, words, meaning):
    sit([rabbit("G9", "N")], [fox("G13", "S")])
    assert driver.sees("Target of Vix, 4 hexes away.") and driver.sees("MYS")
    assert not driver.sees(meaning)
    driver.hover(next(label for label in driver.labels() if label.startswith(words)))
    driver.frame(1)
    assert driver.sees(meaning)


def test_the_objective_is_told_from_the_readers_side(sit, driver):
    sit([rabbit("G6", "N", spd=0)], [fox("M13", "S")])
    assert driver.sees("Clover must get home by round 20")
    driver.press("s")
    assert driver.sees("Catch Clover")


def test_a_hex_out_of_pounce_range_still_warns_of_worry_and_of_the_way_home_that_it_costs(
    sit, driver
):
    seat = sit([rabbit("D8", "N", spd=1)], [fox("D11", "N")], {"G4": "O", "A1": "."})
    seat.hover("D5")  # six hexes from the fox, and a Twist and three steps from G4
    assert driver.sees("Vix could Worry") and not driver.sees("Vix could pounce")
    assert driver.sees("way home by Twist")
    assert "D5" in seat.names(seat.view.input.previews.harmful)


def test_a_tactic_names_what_it_would_unlock_for_the_enemy(sit, driver):
    sit([CLOVER], [VIX])
    driver.hover("Twist")
    assert driver.sees("It would let Vix play Cut")
    sit([CLOVER], [fox("G9", "N", age="juvenile")])
    driver.hover("Twist")
    assert not driver.sees("Cut")


def test_an_enemys_tactics_can_be_read_from_its_card(sit, driver):
    sit([CLOVER], [VIX])
    driver.hover("Vix's Worry")
    assert driver.sees(TACTICS["worry"].gist) and driver.sees(TACTICS["worry"].rule)
    assert "Vix's Slap" not in driver.labels()


def test_while_another_decides_a_tactic_says_so(sit, driver):
    sit([CLOVER], [fox(distance=4)], manual_dice=True)
    driver.hover("Jink")
    assert driver.sees("Not now: it is not for Clover to decide.")


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_names_on_the_board_follow_the_text_size(sit, driver, monkeypatch, size):
    sit([CLOVER], [VIX])
    sizes, outlined = [], fonts.outlined
    monkeypatch.setattr(fonts, "outlined", lambda *of: sizes.append(of[1]) or outlined(*of))
    driver.app.change_settings(text_size="largest")
    driver.resize(size)
    assert min(sizes) >= driver.app.ui.font_size(theme.SMALL)


def test_food_is_shown_on_its_hex_on_the_way_to_it_and_on_its_finder(sit, driver):
    bare = grey(sit([CLOVER], [fox("M13", "S")]), "C3")
    food = [{"at": "G4", "worth": 2}, {"at": "C3", "worth": 3}]
    seat = sit([CLOVER], [fox("M13", "S")], scenario={"food": food})
    assert differs(bare, grey(seat, "C3"))
    seat.hover("G3")
    assert driver.sees("Picks up 2 food.")
    driver.app.change_settings(animation="fast")
    seat.click("G3")
    seat.click("G3", button=3)
    assert driver.sees("Carrying 2 food.")


def test_previews_that_take_many_frames_come_to_the_same(sit, driver):
    whole = sit([CLOVER], [VIX], {"G5": "*"}).view.input.previews
    ticks = count()
    driver.app.clock = lambda: driver.now + next(ticks) / 2000
    seat = sit([CLOVER], [VIX], {"G5": "*"})
    seat.hover("G3")
    assert seat.view.input.previews.prices == whole.prices
    assert seat.view.input.previews.harmful == whole.harmful != set()
    assert driver.sees("If stopped at G5: Vix could pounce")
