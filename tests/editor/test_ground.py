"""Painting, resizing and the rules of the board."""

import pygame
import pytest

from hexchase.scenario.reader import read_scenario


def test_the_menu_opens_the_editor_on_a_board_that_can_be_played(window):
    window.click("Board editor")
    assert window.sees("No problems")
    window.click("Back")
    assert "New chase" in window.labels()


@pytest.mark.parametrize(
    ("tool", "letter"),
    [("Bush", "*"), ("Rock", "#"), ("Tree", "T"), ("Water", "~"), ("Burrow", "O"), ("No hex", "-")],
)
def test_a_quick_drag_paints_every_hex_on_its_way(user, tool, letter):
    user.click(tool)
    user.stroke("F1", "F5", steps=1)
    assert user.letters("F1", "F2", "F3", "F4", "F5", "F6") == letter * 5 + "."
    assert "".join(user.draft.map).count(".") == 53 - 5


def test_a_hole_can_be_filled_again(user):
    user.click("No hex")
    user.tap("C2")
    user.click("Grass")
    user.tap("C2")
    assert user.letters("C2") == "."


def test_a_wider_brush_paints_a_hex_and_its_neighbours(user):
    user.click("Water")
    user.click("2")
    user.tap("G5")
    assert user.letters("G5", "G4", "G6", "F4", "F5", "H4", "H5") == "~" * 7
    assert "".join(user.draft.map).count("~") == 7


def test_a_stroke_is_one_step_of_undo_and_redo(user):
    user.click("Rock")
    user.stroke("F1", "F3")
    user.tap("B1")
    user.click("Undo")
    assert user.letters("F1", "F3", "B1") == "##."
    user.press("ctrl+z")
    assert user.letters("F1", "F3") == ".."
    assert not user.sees("unsaved changes")
    user.press("ctrl+y", "ctrl+shift+z")
    assert user.letters("F1", "F3", "B1") == "###"
    assert user.control("Redo").why_not


def test_the_keyboard_alone_can_paint(user):
    user.press("3", "left", *["left"] * 5, *["up"] * 4, "space", "shift+right", "shift+right")
    assert user.draft.map[0] == "###......"


def test_resizing_keeps_the_ground_and_the_animals_together(user):
    user.click("Resize")
    for _ in range(2):
        user.click("Width plus")
    user.click("Height plus")
    user.click("Bottom right")
    user.click("Resize")
    assert (len(user.draft.map[0]), len(user.draft.map)) == (11, 7)
    assert user.letters("J3") == "O"
    assert user.draft.fugitives[0].at == "F5"


def test_shrinking_draws_an_animal_in_to_the_new_edge(user):
    user.press("r")
    user.click("Height minus")
    user.press("enter")
    assert user.draft.pursuers[0].at == "A5"


def test_the_size_slider_stops_at_the_limit(user):
    user.press("r")
    track = user.control("Width slider").rect
    user.drag(track.center, (track.right + 90, track.centery))
    user.press("enter")
    assert len(user.draft.map[0]) == 200


def test_the_goal_rounds_and_catches_reach_the_file(user, field):
    user.click("Survive")
    user.click("Rounds minus")
    user.click("Catches plus")
    assert user.draft.catches == 1
    user.click("Fugitive")
    user.tap("C2")
    user.click("Board")
    user.click("Catches plus")
    user.click("Save")
    saved = read_scenario(field)
    assert (saved.goal, saved.rounds, saved.catches) == ("survive", 19, 2)


def test_last_ditch_is_marked_on_edge_hexes_only(user):
    user.click("Marked")
    user.tap("E3")
    assert user.sees("only be tried from a hex on the board's edge")
    user.stroke("I4", "I6")
    assert user.draft.last_ditch == ("I4", "I5", "I6")
    user.tap("I5")
    assert user.draft.last_ditch == ("I4", "I6")
    user.click("Any edge")
    assert user.draft.setup().last_ditch is None
    user.click("Nowhere")
    assert user.draft.setup().last_ditch == frozenset()


def test_a_problem_shows_as_it_is_made_and_bars_play_until_it_is_mended(user):
    user.click("Water")
    user.tap("D4")
    assert user.sees("Clover: D4 is water")
    user.click("Test-play")
    assert user.screen is user.editor
    user.click("Undo")
    assert user.sees("No problems")


def test_a_board_that_is_no_contest_is_pointed_out_but_can_be_played(user):
    user.click("Water")
    user.stroke("F1", "F6")
    assert user.sees("No refuge can be reached by Clover")
    assert user.control("Test-play").why_not is None


def test_the_last_hex_cannot_be_taken_away(user):
    user.click("No hex")
    user.click("5")
    for name in ("A1", "A6", "I1", "I6", "E3"):
        user.tap(name)
    assert "." in "".join(user.draft.map)


@pytest.mark.parametrize(("button", "burrow"), [("Width minus", "G2"), ("Width plus", "I2")])
def test_resizing_by_one_column_keeps_the_chosen_side(user, button, burrow):
    for label in "Resize", button, "Top right", "Resize":
        user.click(label)
    assert user.letters(burrow) == "O"
    assert user.draft.map[1].endswith("O.")


@pytest.mark.parametrize(("start", "end", "row"), [("B6", "H6", 5), ("A1", "G1", 0)])
@pytest.mark.parametrize("steps", [1, 30])
def test_a_stroke_along_an_edge_row_has_no_gaps_at_any_speed(user, start, end, row, steps):
    user.click("Water")
    nudge = (0, 3 if row else -3)
    user.drag(user.at(start) + nudge, user.at(end) + nudge, steps=steps)
    assert "~" * 7 in user.draft.map[row]


def test_a_stroke_ends_when_the_window_is_minimised(user):
    user.click("Water")
    user.post(pygame.MOUSEBUTTONDOWN, pos=user.hover(user.at("B2")), button=1)
    user.post(pygame.WINDOWMINIMIZED)
    user.hover(user.at("F2"))
    assert "".join(user.draft.map).count("~") == 1


def test_scrolling_sideways_pans_the_board(user):
    user.wheel(user.at("E3"), 4)
    before = user.at("E3")
    user.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.5)
    user.settle()
    assert user.at("E3") == before - (20, 0)
