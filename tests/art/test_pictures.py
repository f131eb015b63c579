import tomllib
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from hexchase.core.appearance import CharacterLook, HazardLook, Landscape, Scenery, Season
from hexchase.core.files import shipped
from hexchase.pursuit.animals import PROFESSIONS, Kind
from hexchase.pursuit.bestiary import TYPICAL, bestiary
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.tactics import TACTICS
from hexchase.ui import art
from hexchase.ui.board.terrain import swatch
from hexchase.ui.surface_cache import kept
from tests.art.pixels import colours, content, covered, grey_difference, on_turf

FOLDER = shipped("assets") / "art"
FILES = sorted(
    file.relative_to(FOLDER).with_suffix("").as_posix() for file in FOLDER.rglob("*.svg")
)
POSES = tomllib.loads((FOLDER / "poses.toml").read_text())["poses"]
OVERLAND_TERRAINS = (
    *("cold", "desert", "forest", "hill", "jungle", "mountain", "plain", "planar", "road"),
    *("swamp", "underground", "underwater", "urban", "water"),
)


def all_differ(pictures):
    return len({content(picture) for picture in pictures}) == len(pictures)


def test_no_file_is_blank():
    assert len(FILES) > 200
    assert [name for name in FILES if not covered(art.draw(name, 48, {"tint": "#000"}))] == []


def test_no_file_uses_what_the_loader_would_ignore():
    drawn = {"svg", "g", "path", "circle", "ellipse", "rect", "polygon", "defs", "stop"}
    for name in FILES:
        for element in ElementTree.parse(FOLDER / f"{name}.svg").iter():
            tag = element.tag.partition("}")[2]
            assert tag in drawn or element.get("gradientUnits") == "userSpaceOnUse", (name, tag)


@pytest.mark.parametrize("draw", [art.token, art.portrait])
def test_every_species_has_a_picture_of_its_own(draw):
    pictures = [draw(species, 64) for species in bestiary()]
    assert all(covered(picture) > 0.08 and colours(picture) > 20 for picture in pictures)
    assert all_differ(pictures)


@pytest.mark.parametrize("kind", Kind)
def test_a_made_up_species_looks_like_its_class(kind):
    assert content(art.token("jabberwock", 40, kind)) == content(art.token(TYPICAL[kind], 40))


def test_every_tactic_and_condition_has_an_icon_of_its_own():
    icons = [art.icon(name, 32) for name in (*TACTICS, *Condition)]
    assert all(covered(icon) > 0.5 for icon in icons)
    assert all_differ(icons)


def test_an_icon_takes_its_tint():
    assert art.icon("heart", 32, (10, 200, 30)).get_at((16, 16)) == (10, 200, 30, 255)


@pytest.mark.parametrize("landscape", Landscape)
@pytest.mark.parametrize("season", Season)
def test_the_terrains_differ_in_greyscale(season, landscape):
    hexes = [on_turf(swatch(terrain, 48, season, landscape)) for terrain in Terrain]
    assert all(grey_difference(*pair) > 5 for pair in combinations(hexes, 2))


def test_every_profession_has_a_sign_that_differs_in_greyscale():
    signs = [on_turf(art.sign(profession, 16)) for profession in PROFESSIONS]
    assert all(grey_difference(*pair) > 10 for pair in combinations(signs, 2))


def test_the_medals_differ_in_outline():
    medals = [art.sprite(f"medals/{metal}", 100) for metal in ("bronze", "silver", "gold")]
    for one, other in combinations(map(pygame.mask.from_surface, medals), 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 200


def test_the_warren_follows_the_seasons():
    assert all_differ([art.picture("warren", (80, 45), season) for season in Season])


def test_the_sides_differ_in_outline():
    fugitive, pursuer = (
        pygame.mask.from_surface(art.sprite(f"bases/{side}", 100))
        for side in ("fugitives", "pursuers")
    )
    shared = fugitive.overlap_area(pursuer, (0, 0))
    assert fugitive.count() + pursuer.count() - 2 * shared > 200


@pytest.mark.parametrize("look", CharacterLook)
def test_a_runner_has_every_pose_within_its_frame(look):
    pictures = [art.runner(look, 120, pose) for pose in POSES]
    assert all_differ(pictures)
    for picture in pictures:
        assert picture.get_rect().inflate(-2, 0).contains(picture.get_bounding_rect(128))
    assert art.runner(look, 120).get_bounding_rect(128).bottom == pytest.approx(115, abs=2)


@pytest.mark.parametrize("gait", ["run", "walk"])
def test_a_stride_goes_round_its_poses(gait):
    cycle = [art.stride(eighth / 8, gait) for eighth in range(-8, 8)]
    assert cycle[:8] == cycle[8:] == [pose for pose in POSES if pose.startswith(gait)]


def test_every_runner_and_peril_has_a_face():
    assert all_differ([art.sprite(f"faces/{look}", 48) for look in (*CharacterLook, *HazardLook)])
    assert all_differ([art.sprite(f"perils/{peril}", 48) for peril in HazardLook])


@pytest.mark.parametrize("scenery", Scenery)
def test_a_scenery_repeats_without_a_seam(scenery):
    whole = art.sprite(f"scenery/{scenery}-far", 200).copy()
    whole.blit(art.sprite(f"scenery/{scenery}-near", 200))
    assert covered(whole) == 1
    left, right = (whole.subsurface(x, 0, 1, 200) for x in (0, whole.width - 1))
    assert grey_difference(left, right) < 2


def test_every_overland_terrain_has_a_tile_of_its_own():
    tiles = [art.picture(f"tiles/{name}", (60, 60)) for name in (*OVERLAND_TERRAINS, "custom")]
    assert all(colours(tile) > 100 for tile in tiles)
    assert all_differ(tiles)


@pytest.mark.parametrize("size", [(1, 1), (300, 40), (40, 300), (321, 181)])
def test_a_picture_covers_any_shape(size):
    picture = art.picture("title", size)
    assert picture.size == size
    assert pygame.surfarray.array3d(picture).sum(axis=2).min() > 0


def counting_cache(megabytes):
    drawn = []

    @kept(megabytes)
    def square(side):
        drawn.append(side)
        return pygame.Surface((side, side), depth=32)

    return square, drawn


def test_a_full_cache_forgets_the_picture_that_was_longest_unused():
    square, drawn = counting_cache(megabytes=1)  # room for three of these
    for side in (270, 271, 272, 270, 273, 270, 271):
        square(side)
    assert drawn == [270, 271, 272, 273, 271]


def test_two_huge_pictures_stay_cached_beside_a_small_one():
    square, drawn = counting_cache(megabytes=1)
    for side in (1000, 1001, 10) * 2:
        square(side)
    assert drawn == [1000, 1001, 10]
