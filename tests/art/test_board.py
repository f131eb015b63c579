from functools import partial
from itertools import chain, combinations, product
from random import Random

import pygame
import pytest
from pygame import SRCALPHA, Surface, Vector2
from pygame.surfarray import array_green

import hexchase
from hexchase.core.appearance import Landscape, Season
from hexchase.pursuit.board import Board
from hexchase.pursuit.grid import cell_at
from hexchase.ui.board.camera import Camera
from hexchase.ui.board.landscape import style_of
from hexchase.ui.board.terrain import TerrainPainter, paint_terrain
from hexchase.ui.board.tokens import draw_token, token_at, tokens_at_rest
from hexchase.ui.palette import FOREST, MEADOW
from hexchase.ui.pursuit.labels import Labels, draw_names
from tests.art.pixels import content, covered, grey_difference

SIZE = (400, 300)
MIDDLE = cell_at(2, 2)


def wilds(side):
    random = Random(side)
    return Board(tuple("".join(random.choices("......*#T~O-", k=side)) for _ in range(side)))


def settled(painter, camera):
    """Painted in the smallest steps that the painter takes."""
    surface = Surface(SIZE, depth=32)
    while not painter.draw(surface, camera, labels=True, seconds=0):
        pass
    return content(surface)


def afresh(camera, season=Season.SPRING):
    surface = Surface(SIZE, depth=32)
    paint_terrain(surface, camera, True, season)
    return content(surface)


def test_ground_painted_bit_by_bit_ends_as_if_painted_at_once():
    camera, painter = Camera(wilds(40), (0, 0, *SIZE)), TerrainPainter()
    for notches, right, down in ((0, 0, 0), (7, 0, 0), (0, 37, -11), (0, -500, 90), (-3, 5, 5)):
        camera.zoom(notches)
        camera.pan(right, down)
        assert settled(painter, camera) == afresh(camera)


@pytest.mark.parametrize("letter", "~T-")
def test_an_edit_is_repainted_with_all_that_it_touches(letter):
    rows = ["." * 14] * 9
    camera, painter = Camera(Board(tuple(rows)), (0, 0, *SIZE)), TerrainPainter()
    settled(painter, camera)
    for row, column in ((4, 7), (4, 8), (7, 8), (0, 0)):
        rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
        camera.board = Board(tuple(rows))
        assert settled(painter, camera) == afresh(camera)


def test_a_change_of_season_repaints_the_ground():
    camera, painter, seen = Camera(wilds(8), (0, 0, *SIZE)), TerrainPainter(), set()
    for season in Season:
        painter.season = season
        seen.add(settled(painter, camera))
        assert afresh(camera, season) in seen
    assert len(seen) == len(Season)


def test_each_landscape_has_ground_and_surroundings_of_its_own():
    camera, painter = Camera(wilds(8), (0, 0, *SIZE)), TerrainPainter()
    corners, middles = set(), set()
    for landscape in Landscape:
        painter.landscape = landscape
        surface = Surface(SIZE, depth=32)
        painter.draw(surface, camera, seconds=None)
        corners.add(content(surface.subsurface(0, 0, 20, 20)))
        middles.add(content(surface.subsurface(180, 130, 40, 40)))
    assert len(corners) == len(middles) == len(Landscape)


def test_every_picture_that_a_landscape_names_can_be_drawn():
    for season, landscape in product((Season.SPRING, Season.WINTER), Landscape):
        style = style_of(season, landscape)
        assert all(
            covered(style.draw(name, 24))
            for name in {*chain(style.growth, *style.features.values())}
        )


def test_a_jump_shows_the_new_place_roughly_and_never_the_one_left_behind():
    camera = Camera(Board(("." * 110 + "~" * 90,) * 200), (0, 0, *SIZE))
    painter, surface = TerrainPainter(), Surface(SIZE, depth=32)
    camera.zoom(10)
    settled(painter, camera)
    camera.pan(-600, 0)
    assert not painter.draw(surface, camera, seconds=0)
    red, green, blue, _ = surface.get_at((0, 150))
    assert blue > green > red


def test_a_stand_in_has_no_seams():
    camera = Camera(Board(("." * 200,) * 200), (0, 0, *SIZE))
    painter, surface = TerrainPainter(), Surface(SIZE, depth=32)
    camera.zoom(12)
    for notches, right in ((0, 0), (-1, 0), (0, 170), (-1.5, 0), (0, -333), (2, 0)):
        camera.zoom(notches)
        camera.pan(right, right / 3)
        painter.draw(surface, camera, seconds=0)
        assert FOREST[1] < array_green(surface).min()


def test_zooming_back_out_shows_the_whole_board_at_once():
    camera, painter = Camera(wilds(20), (0, 0, *SIZE)), TerrainPainter()
    whole, hurried = Surface(SIZE, depth=32), Surface(SIZE, depth=32)
    painter.draw(whole, camera)
    camera.zoom(5)
    settled(painter, camera)
    camera.fit()
    assert not painter.draw(hurried, camera, seconds=0)
    assert grey_difference(whole, hurried) < 3


@pytest.fixture
def camera():
    return Camera(Board((".....",) * 5), (0, 0, *SIZE))


@pytest.fixture
def rabbit():
    return hexchase.load("meadow").setup.animals[0]


def shown(draw, camera, token):
    surface = Surface(SIZE, depth=32)
    surface.fill(MEADOW)
    surface.set_colorkey(MEADOW)
    draw(surface, camera, token)
    return surface


@pytest.mark.parametrize("crowd", range(2, 7))
def test_tokens_that_share_a_hex_fan_out_and_can_each_be_picked(camera, rabbit, crowd):
    tokens = tokens_at_rest([rabbit] * crowd, [MIDDLE] * crowd)
    for who, token in tokens.items():
        assert token_at(camera, tokens, camera.to_screen(token.point)) == who
    for first, second in combinations(tokens.values(), 2):
        assert first.point.distance_to(second.point) > first.scale


@pytest.mark.parametrize("crowd", [2, 3, 4])
def test_names_in_a_stack_do_not_overlap(camera, rabbit, crowd):
    tokens = tokens_at_rest([rabbit] * crowd, [MIDDLE] * crowd).values()
    labels = Labels(camera)
    labels.keep_tokens_clear(tokens)
    labels.write_names(pygame.Surface(camera.view.bottomright), tokens, 14, camera.radius)
    assert len(labels.placed) == crowd
    assert not any(first.colliderect(second) for first, second in combinations(labels.placed, 2))


def test_a_name_at_the_foot_of_the_view_is_shown_whole(camera, rabbit):
    (token,) = tokens_at_rest([rabbit], [MIDDLE]).values()
    whole = shown(partial(draw_names, size=14), camera, [token]).get_bounding_rect()
    camera.view.height = round(camera.centre(MIDDLE).y + camera.radius / 2) - camera.view.top
    place = shown(partial(draw_names, size=14), camera, [token]).get_bounding_rect()
    assert place.size == whole.size
    assert camera.view.contains(place)


def test_the_six_facings_differ_in_greyscale(camera, rabbit):
    around = (camera.centre(MIDDLE) - (30, 30), (60, 60))
    pictures = [
        shown(draw_token, camera, tokens_at_rest([rabbit], [MIDDLE + facing])[0]).subsurface(around)
        for facing in range(6)
    ]
    assert all(grey_difference(*pair) > 15 for pair in combinations(pictures, 2))


def test_a_raptor_casts_a_shadow_away_from_itself(camera):
    hawk = next(each for each in hexchase.load("stone-to-stone").setup.animals if each.flies)
    flying = tokens_at_rest([hawk], [MIDDLE])[0]
    aloft, landed = (
        shown(draw_token, camera, token).get_bounding_rect()
        for token in (flying, flying._replace(lift=0))
    )
    assert aloft.bottom - landed.bottom > camera.radius / 4


def test_a_token_shows_the_terrain_that_it_stands_in(rabbit):
    token, pictures = tokens_at_rest([rabbit], [MIDDLE])[0], []
    for letter in ".*#TO":
        camera = Camera(Board((letter * 5,) * 5), (0, 0, *SIZE))
        pictures.append(Surface(SIZE, SRCALPHA))
        draw_token(pictures[-1], camera, token)
    assert len(set(map(content, pictures))) == 5
    beside_the_animal = camera.centre(MIDDLE) + Vector2(camera.radius / 2, 0)
    in_the_open, *in_cover = (picture.get_at(beside_the_animal).a for picture in pictures)
    assert in_the_open == 255 and max(in_cover) < 128


def test_a_stretched_body_is_longer_and_thinner(camera, rabbit):
    token = tokens_at_rest([rabbit], [MIDDLE])[0]._replace(base=False)
    still, leaping = (
        shown(draw_token, camera, token._replace(stretch=stretch)).get_bounding_rect(128)
        for stretch in (1, 1.3)
    )
    assert leaping.height == pytest.approx(1.3 * still.height, abs=2)
    assert leaping.width < still.width
