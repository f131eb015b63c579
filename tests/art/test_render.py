import pickle

import pygame
import pytest

import hexchase
from hexchase.core.files import shipped
from hexchase.core.sides import FUGITIVES
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.ui.printing import Printing
from hexchase.ui.pursuit import sheet
from hexchase.ui.render import render, thumbnail
from tests.art.pixels import colours, content
from tests.cli.runner import hexchase as command
from tests.ui.driver import Driver

SCENARIOS = sorted(file.stem for file in shipped("boards").glob("*.toml"))


def printed(state, path, **options):
    render(state, path, Printing(**options))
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
    render(state, tmp_path / "x.png", Printing(width=300))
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
    monkeypatch.setattr(sheet, "MOST_PIXELS", 90_000)
    page = printed(field(tmp_path), tmp_path / "x.png")
    assert page.width * page.height == pytest.approx(90_000, rel=0.01)


def middle_of_what_differs(first, second):
    same = pygame.mask.from_threshold(first, 0, (1, 1, 1, 255), second)
    same.invert()
    return pygame.Vector2(same.centroid())


@pytest.mark.parametrize(("side", "size"), [(6, 71), (40, 30)])
def test_a_tabletop_map_has_its_hexes_where_it_says(side, size, tmp_path):
    """The same token, rows and columns apart, is that many times the grid's size apart."""
    maps = [
        printed(field(tmp_path, at, side), tmp_path / "x.png", labels=False, hex_size=size)
        for at in ("A2", f"C{side}")
    ]
    bare = printed(
        field(tmp_path, "A2", side), tmp_path / "x.png", labels=False, hex_size=size, tokens=False
    )
    assert bare.height == round((side + 0.5) * size)
    spots = []
    for drawn, (column, row) in zip(maps, [(0, 1), (2, side - 1)], strict=True):
        centre = pygame.Vector2(size / 3**0.5 + column * size * 3**0.5 / 2, (row + 0.5) * size)
        area = pygame.Rect(0, 0, size, size).move_to(center=centre)
        spots.append(middle_of_what_differs(drawn.subsurface(area), bare.subsurface(area)))
    assert spots[0].distance_to(spots[1]) <= 1.5
    assert spots[0].distance_to((size / 2, size / 2)) < size / 8


def test_the_command_says_what_to_type_and_refuses_too_large_a_map(tmp_path):
    done = command("render", "meadow", "-o", tmp_path / "x.png", "--hex-size", "20", "--no-labels")
    assert "Size: 20 pixels between rows, 17.32 between columns" in done.out
    assert "Offset: 0, 0" in done.out
    done = command("render", "meadow", "-o", tmp_path / "y.png", "--hex-size", "1000")
    assert "The largest hex size for this board is 746" in done.err  # 38 radii wide


def test_a_saves_picture_is_of_its_present_position_without_its_secrets(tmp_path):
    def picture_of(game):
        game.save(tmp_path / "game.json")
        command("render", tmp_path / "game.json", "-o", tmp_path / "x.png", "--width", "400")
        return content(pygame.image.load(tmp_path / "x.png"))

    game = Game("meadow", seed=1)
    before = picture_of(game)
    game.play("F")
    assert picture_of(game) != before
    hunt = Game("stolen-bell", players={FUGITIVES: Player("easy")})
    known = content(thumbnail(hunt.state.seen_by(FUGITIVES.other), (400, 266)))
    assert picture_of(hunt) == known != content(thumbnail(hunt.state, (400, 266)))


def test_the_window_saves_a_tabletop_map(tmp_path):
    with Driver() as driver:
        driver.play("meadow")
        for label in "Menu", "Save a picture", "A virtual tabletop":
            driver.click(label)
        for _ in range(8):
            driver.press("tab")
            if driver.app.controls.focus[0] == "Hex size slider":
                break
        driver.press(*["left"] * 10)
        driver.click("Save")
        driver.type(str(tmp_path / "map"))
        driver.press("enter")
        assert driver.sees("Size: 20 pixels between rows")
    assert pygame.image.load(tmp_path / "map.png").height == 270
