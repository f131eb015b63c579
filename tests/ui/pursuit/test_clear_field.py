"""Words never hide what matters on the board, and are never cut short."""

import pytest

from hexchase.pursuit.animals import Kind
from hexchase.pursuit.grid import hex_name
from hexchase.pursuit.tactics import TACTICS, tactics_of, teachable
from hexchase.ui.kit.painter import Painter
from tests.ui.pursuit.seat import fox, hunter, rabbit

CROWD = [rabbit("G6", "S"), rabbit("G7", "SE", "Blackberry"), rabbit("F6", "N", "Ash")]
PACK = [fox("G11", "N", target="Clover"), hunter("lynx", "J4", "SW", "Tufts")]
BURROWS = {"F5": "O", "H9": "O"}
EVERYTHING = [tactic.name for tactic in teachable(Kind.FUGITIVE)]


def hidden(seat):
    """The destinations, refuges and animals that some label lies over."""
    state = seat.state
    cells = [*seat.view.input.previews.by_hex, *state.setup.board.refuges, *state.poses]
    names = {hex_name(cell) for cell in cells if cell is not None}
    return {name for name in names for area in seat.view.labels.placed if seat.covers(area, name)}


@pytest.mark.parametrize("notches", [0, 1, 3, 12])
@pytest.mark.parametrize(("size", "text"), [((1024, 640), "largest"), ((1500, 800), "normal")])
def test_no_label_covers_a_destination_a_refuge_or_a_token(sit, driver, size, text, notches):
    seat = sit(CROWD, PACK, BURROWS, scenario={"catches": 2})
    driver.app.change_settings(text_size=text)
    driver.resize(size)
    driver.wheel(seat.pixel("G7"), notches)
    seat.hover("G8")
    assert driver.sees("could") and len(seat.view.labels.placed) >= 2
    assert hidden(seat) == set()
    seat.screen.playback.suggestion = seat.state.read("FFF")
    driver.hover("Stay")
    assert hidden(seat) == set()
    driver.press("up", "up", "enter")
    assert driver.sees("Play a tactic?")
    assert hidden(seat) == set()


def test_every_word_on_the_board_is_in_a_place_that_was_found_for_it(sit, driver, monkeypatch):
    seat = sit(CROWD, PACK, BURROWS)
    written, label = [], Painter.label
    monkeypatch.setattr(
        Painter,
        "label",
        lambda ui, box, *a, **k: written.append(box.rect) or label(ui, box, *a, **k),
    )
    seat.hover("G8")
    written.clear()
    driver.frame()
    on_board = [area for area in written if seat.camera.view.contains(area)]
    assert on_board
    assert all(area.collidelist(seat.view.labels.placed) >= 0 for area in on_board)


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_with_the_largest_text_nothing_is_cut_and_the_enemys_card_stays(sit, driver, size):
    seat = sit([rabbit("G6", "N", tactics=EVERYTHING)], [fox("G9", "N")], {"G5": "*"})
    driver.app.change_settings(text_size="largest")
    driver.resize(size)
    titles = [tactic.title for tactic in tactics_of(seat.state.animal(0))]
    for target in (*titles, "Vix's Worry", *map(seat.pixel, ("G3", "G4", "G9", "A9"))):
        driver.hover(target)
        driver.settle()
        assert driver.app.ui.cut_short == [], target
        assert "Vix's Worry" in driver.labels() and driver.sees("Allowance 5")


def test_every_tactic_of_an_animal_that_knows_them_all_has_a_key(sit, driver):
    seat = sit([rabbit("G6", "N", tactics=EVERYTHING)], [fox("G9", "N")])
    titles = {tactic.title for tactic in tactics_of(seat.state.animal(0))}
    assert len(titles) == 24
    keyed = set()
    for _ in range(3):
        keyed |= {
            key.meaning for name, key in driver.app.controls.hotkeys.items() if name.isdigit()
        }
        driver.press("n")
    assert keyed == titles
    buttons = [driver.control(title).rect for title in titles]
    assert all(each.collidelistall(buttons) == [place] for place, each in enumerate(buttons))
    driver.press("n", "n")
    keys = driver.app.controls.hotkeys
    driver.press(next(name for name in keys if keys[name].meaning == TACTICS["roll-up"].title))
    assert seat.played == ["roll-up"]
