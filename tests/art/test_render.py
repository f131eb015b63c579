import pickle

import pygame
import pytest

import hexchase
from hexchase.core.files import shipped
from hexchase.ui.pursuit import picture
from hexchase.ui.render import render, thumbnail
from tests.art.pixels import colours, content

SCENARIOS = sorted(file.stem for file in shipped("boards").glob("*.toml"))


def printed(state, path, **options):
    render(state, path, **options)
    return pygame.image.load(path)


def field(tmp_path, rabbit_at="B2", side=6, season="spring"):
    rows = "\n".join([". " * side] * (side - 1) + [". " * (side - 1) + "O"])
    path = tmp_path / "field.toml"
    path.write_text(f'''
        name = "Field"
        season = "{season}"
        map = """\n{rows}\n"""
        fugitives = [{{name = "Clover", species = "rabbit", at = "{rabbit_at}", facing = "S"}}]
        pursuers = [{{name = "Vix", species = "fox", at = "E1", facing = "S"}}]
    ''')
    return hexchase.load(path)


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_scenario_has_a_thumbnail_and_a_page(name, tmp_path):
    state = hexchase.load(name)
    small = thumbnail(state, (120, 80))
    assert small.size == (120, 80)
    assert colours(small) > 100
    assert printed(state, tmp_path / "page.png", width=300).width == 300


def test_a_scenario_is_painted_in_its_season_even_after_pickling(tmp_path):
    spring, autumn = (field(tmp_path, season=season) for season in ("spring", "Autumn"))
    revived = pickle.loads(pickle.dumps(autumn))
    pictures = [content(thumbnail(state, (60, 60))) for state in (spring, autumn, revived)]
    assert pictures[0] != pictures[1] == pictures[2]


def test_a_png_reads_back_as_it_was_drawn(tmp_path):
    state = hexchase.load("rooftops")
    render(state, tmp_path / "x.png", width=300)
    read, drawn = pygame.image.load(tmp_path / "x.png"), thumbnail(state, (300, 200))
    assert pygame.image.tobytes(read, "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_a_board_prints_on_white_with_hexes_an_inch_across(tmp_path):
    small, large = (printed(field(tmp_path, side=side), tmp_path / "x.png") for side in (5, 6))
    assert large.height - small.height == pytest.approx(150, abs=1.5)  # dots to the inch
    dots_to_a_metre = (5906).to_bytes(4)
    assert b"pHYs" + dots_to_a_metre * 2 in (tmp_path / "x.png").read_bytes()
    assert large.get_at((0, 0))[:3] == (255, 255, 255)


@pytest.mark.parametrize("tokens", [True, False])
def test_where_the_animals_stand_shows_only_with_tokens(tokens, tmp_path):
    here, there = (
        content(printed(field(tmp_path, at), tmp_path / "x.png", tokens=tokens, width=500))
        for at in ("B2", "C4")
    )
    assert (here != there) == tokens


def test_a_board_too_large_to_print_at_scale_is_shrunk(tmp_path, monkeypatch):
    monkeypatch.setattr(picture, "MOST_PIXELS", 90_000)
    sheet = printed(field(tmp_path), tmp_path / "x.png")
    assert sheet.width * sheet.height == pytest.approx(90_000, rel=0.01)
