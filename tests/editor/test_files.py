"""Opening and saving, and never losing work."""

import pygame
import pytest

from hexchase.core.files import shipped
from hexchase.scenario.reader import read_scenario
from tests.editor.conftest import FIELD, Designer


def paint_a_rock(user):
    user.click("Rock")
    user.tap("B1")


def spare_copies(home):
    return list(home.glob("editor/*.json"))


def test_saving_changes_only_what_was_edited(user, field):
    user.stroke("D4", "E4")
    paint_a_rock(user)
    user.press("ctrl+s")
    expected = FIELD.replace('"D4"', '"E4"').replace(". . . .", ". # . .", 1)
    assert field.read_text(encoding="utf-8") == expected


def test_a_new_board_is_saved_where_the_picker_finds_it(window):
    window.edit()
    window.fill_in("Title", "Pré <b>vert</b>")
    window.click("Save")
    window.press("enter")
    window.click("Back")
    window.click("New chase")
    window.click("Your boards")
    assert "Pré <b>vert</b>" in window.labels()


def test_a_shipped_board_is_only_ever_copied(window, home):
    meadow = shipped("boards") / "meadow.toml"
    before = meadow.read_bytes()
    window.edit(meadow)
    window.fill_in("Title", "Mine")
    window.press("ctrl+s", "enter")
    assert meadow.read_bytes() == before
    assert read_scenario(home / "boards" / "Mine.toml").map == read_scenario(meadow).map


def test_leaving_asks_first(user, field, home):
    paint_a_rock(user)
    user.click("Back")
    user.click("Cancel")
    assert user.screen is user.editor
    user.click("Back")
    user.click("Discard")
    assert len(user.app.screens) == 1
    assert field.read_text(encoding="utf-8") == FIELD
    assert not spare_copies(home)


def test_closing_the_window_offers_to_save(user, field, home):
    paint_a_rock(user)
    user.post(pygame.QUIT)
    user.settle()
    user.click("Save")
    assert not user.app.screens
    assert read_scenario(field).map[0] == ".#......."
    assert not spare_copies(home)


def test_unsaved_work_outlives_a_crash(field, home):
    with Designer() as first:
        first.edit(field)
        paint_a_rock(first)
        first.app.screens.clear()  # no screen hears that the end has come
    with Designer() as second:
        second.edit()
        second.click("Recover")
        assert second.letters("B1") == "#"
        second.click("Save")
    assert field.read_text(encoding="utf-8") == FIELD.replace(". . . .", ". # . .", 1)
    assert not spare_copies(home)


def test_a_damaged_spare_copy_is_passed_over_and_kept(window, home):
    (home / "editor").mkdir(parents=True)
    (home / "editor" / "a.json").write_text('{"format": 1, "pa')
    window.edit()
    assert window.screen is window.editor
    assert len(spare_copies(home)) == 1


def test_work_goes_on_when_no_spare_copy_can_be_kept(user, home):
    home.mkdir(exist_ok=True)
    (home / "editor").write_text("a file in the folder's place")
    paint_a_rock(user)
    assert user.sees("no spare copy can be kept")
    assert user.letters("B1") == "#"


def test_a_failed_save_says_so_and_does_not_leave(user, field):
    paint_a_rock(user)
    field.unlink()
    field.mkdir()
    user.click("Back")
    user.click("Save")
    assert user.sees("The chase was not saved")
    user.click("OK")
    assert user.screen is user.editor
    assert user.sees("unsaved changes")


def test_a_file_that_changed_meanwhile_is_not_overwritten_unasked(user, field):
    paint_a_rock(user)
    field.write_text(FIELD + "# A late thought.\n", encoding="utf-8")
    user.click("Save")
    user.click("Cancel")
    assert "A late thought" in field.read_text(encoding="utf-8")


def test_a_dropped_file_opens_once_the_work_is_safe(user):
    paint_a_rock(user)
    user.drop(shipped("boards") / "meadow.toml")
    assert user.draft.name == "Small Field"
    user.click("Discard")
    assert user.draft.name == read_scenario("meadow").name


def test_a_file_with_a_misplaced_animal_opens_to_be_mended(window, field):
    field.write_text(FIELD.replace('"A6"', '"H2"'), encoding="utf-8")
    window.edit(field)
    assert window.sees("Vix: H2 is a refuge")
    window.stroke("H2", "A1")
    assert window.sees("No problems")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FIELD.replace('"fox"', '"fxo"'), 'Did you mean "fox"'),
        ("name = ", "line 1"),
    ],
    ids=["a misspelt species", "not TOML"],
)
def test_a_file_that_cannot_be_edited_is_refused_with_the_cause(window, field, text, words):
    field.write_text(text, encoding="utf-8")
    window.edit(field)
    assert window.sees(words)
    window.click("OK")
    assert len(window.app.screens) == 1


def test_a_file_that_does_not_exist_yet_is_made_by_saving(window, tmp_path):
    window.edit(tmp_path / "new board.toml")
    window.click("Save")
    assert read_scenario(tmp_path / "new board.toml").name == "My Board"


def test_saving_and_then_opening_the_same_file_shows_what_was_saved(user, field):
    paint_a_rock(user)
    user.drop(field)
    user.click("Save")
    assert user.letters("B1") == "#"


def test_a_spare_copy_that_another_editor_threw_away_is_written_again(user, home):
    paint_a_rock(user)
    spare_copies(home)[0].unlink()
    user.frame()
    assert len(spare_copies(home)) == 1
