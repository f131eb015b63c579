from itertools import combinations

import pytest

import hexchase
from hexchase.core.appearance import COATS, deal_coats
from hexchase.pursuit.bestiary import bestiary
from hexchase.ui import art
from tests.art.pixels import content, grey_gaps, on_turf


@pytest.mark.parametrize("draw", [art.token, art.portrait])
def test_the_coats_of_every_species_differ_in_greyscale(draw):
    for species in bestiary():
        pictures = {coat: on_turf(draw(species, 48, None, coat)) for coat in COATS}
        for one, other in combinations(COATS, 2):
            plainly_different = (grey_gaps(pictures[one], pictures[other]) > 40).sum()
            assert plainly_different >= 16, (species, one, other)


def test_each_species_counts_its_coats_from_the_natural_one():
    assert deal_coats([("rabbit", None), ("skunk", None), ("rabbit", None)]) == [1, 1, 2]


def test_a_chosen_coat_is_dealt_to_nobody_else():
    assert deal_coats([("fox", None), ("fox", 1), ("fox", None), ("fox", 3)]) == [2, 1, 4, 3]


def test_coats_come_round_again_after_the_twelfth():
    assert deal_coats([("wolf", None)] * 14)[11:] == [12, 1, 2]


def test_a_scenario_may_choose_a_coat_and_the_others_are_dealt(tmp_path):
    path = tmp_path / "litter.toml"
    path.write_text("""
        name = "Litter"
        map = "........O"
        fugitives = [
            {name = "Clover", species = "rabbit", at = "D1", facing = "SE"},
            {name = "Pip", species = "rabbit", at = "E1", facing = "SE", coat = 1},
        ]
        pursuers = [{name = "Vix", species = "fox", at = "A1", facing = "SE", coat = 7}]
    """)
    clover, pip, vix = hexchase.load(path).setup.animals
    assert (clover.coat, pip.coat, vix.coat) == (2, 1, 7)
    assert content(art.face(clover, 40)) != content(art.face(pip, 40))
