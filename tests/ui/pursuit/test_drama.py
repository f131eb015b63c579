"""How a chase is acted out."""

import pytest

from hexchase.core.files import shipped
from hexchase.pursuit.grid import hex_name
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui.pursuit.effects import TACTIC_BURSTS
from tests.ui.pursuit.seat import fox, hunter, rabbit

FRAME = 0.04


def watch(seat, *keys):
    """Each frame's event and tokens, from the keys until all is at rest."""
    driver, playback, frames = seat.driver, seat.screen.playback, []
    driver.app.change_settings(animation="normal")
    driver.press(*keys, settle=False)
    while playback.beat:
        frames.append((playback.beat.event.kind, seat.view.scene.tokens))
        driver.frame(FRAME)
    return frames


def during(frames, kind, who):
    return [tokens[who] for each, tokens in frames if each == kind]


def hexes(seat, tokens):
    cells = (seat.camera.pick(seat.camera.to_screen(token.point)) for token in tokens)
    return [*map(hex_name, dict.fromkeys(cells))]


@pytest.fixture
def heard(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.app, "play_sound", sounds.append)
    return sounds


def test_a_token_bounds_along_its_path(sit):
    seat = sit([rabbit("G9", "N", allowance=4)], [fox("M13", "S")])
    run = during(watch(seat, "up", "up", "right", "up", "enter"), "move", 0)
    assert hexes(seat, run) == ["G9", "G8", "G7", "H6"]
    assert min(token.stretch for token in run) < 1.05 < max(token.stretch for token in run)


def test_a_fox_runs_up_and_springs_the_last_hex_and_the_catch_follows(sit, driver, heard):
    seat = sit([rabbit("G6", "N", spd=0)], [fox("G9", "N")])
    driver.press("s")
    heard.clear()
    frames = watch(seat, "up", "up", "up", "enter")
    assert hexes(seat, during(frames, "move", 1)) == ["G9", "G8", "G7"]
    assert hexes(seat, during(frames, "pounce", 1)) == ["G7", "G6"]
    assert heard[:3] == ["step", "pounce", "catch"]
    for kind in "move", "pounce", "caught":
        assert 0 < len(during(frames, kind, 1)) * FRAME < 1
    assert driver.sees("Clover was caught here")


def test_a_hawk_climbs_and_then_drops_to_meet_its_shadow(sit, driver, heard):
    seat = sit([rabbit("G3", "N", spd=0)], [hunter("red-tailed-hawk", "G12", "N")])
    driver.press("s")
    frames = watch(seat, *["up"] * 9, "enter")
    lifts = [token.lift for token in during(frames, "pounce", 1)]
    assert max(lifts) > 1.5 and min(lifts) == 0 and lifts.index(0) > lifts.index(max(lifts))
    assert "stoop" in heard and len(during(frames, "move", 1)) * FRAME < 1


def test_a_reaction_that_works_is_a_dodge(sit, driver, heard):
    seat = sit([rabbit("G6", "N", spd=9)], [fox("G9", "N", int=0)])
    for step in "stay", "end", "FFF":
        seat.do(step)
    assert hexes(seat, during(watch(seat, "1"), "step", 0)) == ["G6", "G5"]
    assert "dodge" in heard


def test_a_rabbit_dives_into_its_burrow(sit, heard):
    seat = sit([rabbit("A2", "N")], [fox("M13", "S")])
    dive = during(watch(seat, "up", "enter"), "escaped", 0)
    assert dive[-1].scale < 0.5 < dive[0].scale and len(dive) * FRAME < 1
    assert "dive" in heard


def test_a_click_or_the_space_bar_skips_it_all(sit, driver):
    for skip in (
        lambda: driver.press("space", settle=False),
        lambda: driver.click_at((300, 300), settle=False),
    ):
        seat = sit([rabbit("G6", "N", spd=0)], [fox("G9", "N")])
        driver.press("s")
        driver.app.change_settings(animation="normal")
        driver.press("up", "up", "up", "enter", settle=False)
        assert seat.screen.playback.moving
        skip()
        assert not seat.screen.playback.moving


def test_every_tactic_has_a_flourish_and_a_sound():
    assert TACTIC_BURSTS.keys() == TACTICS.keys()
    for burst in TACTIC_BURSTS.values():
        assert (shipped("assets") / "sounds" / f"{burst.sound}.wav").is_file()
        assert (shipped("assets") / "art" / "overlays" / f"{burst.piece}.svg").is_file()
