"""The shipped species, and species of a scenario's own."""

import pytest

import hexchase
from hexchase.pursuit.bestiary import bestiary
from tests.pursuit.story import FAR_RABBIT, chase, fox, rabbit

SPECIES = bestiary()
ALLOWANCES = {
    "fugitive": range(2, 6),
    "chaser": range(3, 7),
    "stalker": range(3, 7),
    "brute": range(3, 7),
    "raptor": range(8, 18),
}


def as_shipped(species, at="H8", **more):
    return "pursuers", {"name": species, "species": species, "at": at, "facing": "N", **more}


def of_class(*kinds):
    return [species for species in SPECIES.values() if species.kind in kinds]


@pytest.mark.parametrize("name", SPECIES)
def test_the_numbers_are_within_the_rules(name):
    species = SPECIES[name]
    assert species.allowance in (range(2, 9) if name == "jackrabbit" else ALLOWANCES[species.kind])
    assert all(rating in range(12) for rating in vars(species.ratings).values())
    assert species.hp >= 1
    assert species.distance >= 2


def test_no_two_species_play_alike():
    """A pursuer's SPD, CON, MYS and hit points never count, and only a Brute's AGI does."""

    def in_play(s):
        if s.kind == "fugitive":
            return s.allowance, s.ratings.spd, s.ratings.wits, s.ratings.con
        return s.kind, s.traits, s.allowance, s.ratings.wits

    assert len(set(map(in_play, SPECIES.values()))) == len(SPECIES)


def test_the_fastest_of_their_kinds():
    assert SPECIES["red-tailed-hawk"].allowance == 17
    assert max(of_class("fugitive"), key=lambda species: species.allowance).name == "jackrabbit"


def test_a_bear_is_slow_and_dangerous_up_close():
    assert all(SPECIES["bear"].allowance <= s.allowance for s in of_class("chaser", "stalker"))
    prey = "fugitives", {"name": "rabbit", "species": "rabbit", "at": "I8", "facing": "N"}
    story = chase(prey, as_shipped("bear", age="apex")).wait()
    assert {"slap rabbit", "bash rabbit"} <= set(story.actions)
    assert story.play("hurl rabbit").chance_that(lambda end: end.animal("rabbit").conditions) > 0.5


def test_a_falcon_is_fast_and_overshoots():
    story = chase(rabbit("H5", int=2), as_shipped("falcon", "H21")).wait().play("F" * 16, "freeze")
    assert story.chance_that(lambda end: end.animal("falcon").at == "H4") > 0.5


def test_a_scenario_file_defines_a_species_from_a_class_and_traits(tmp_path):
    path = tmp_path / "weasel.toml"
    path.write_text('''
        map = """
        . . .
        . # .
        . . .
        """
        species.weasel = { class = "stalker", traits = ["scrambles", "spins-about"], allowance = 3 }
        fugitives = [{ name = "Clover", species = "rabbit", at = "B1", facing = "N", spd = 0 }]
        pursuers = [{ name = "Whip", species = "weasel", at = "B3", facing = "N" }]
    ''')
    state = hexchase.load(path).apply("stay")
    assert "spin about" in state.legal_actions()
    state = state.apply("scramble").apply("FF")
    assert state.apply("roll 3").outcome is None
    assert state.apply("roll 4").outcome.winner == "pursuers"


@pytest.mark.parametrize(
    ("kind", "traits", "gains"),
    [
        ("chaser", ["bounds-major"], "spin cut worry bound"),
        ("stalker", ["canid"], "spin cut slap bash"),
        ("brute", [], "spin slap bash hurl"),
        ("raptor", ["hovers"], "drift hover wheel scissors"),
    ],
)
def test_a_new_species_has_the_tactics_of_its_class_and_traits(kind, traits, gains):
    own = {"beast": {"class": kind, "traits": traits}}
    story = chase(FAR_RABBIT, fox("H8", species="beast", age="apex"), species=own).wait()
    expected = {"switch-target", "find-target", "hurry", *gains.split()}
    assert {offer.name for offer in story.offers()} == expected


def test_a_new_fugitive_has_its_own_numbers():
    prey = "fugitives", {"name": "Pip", "species": "vole", "at": "H8", "facing": "N"}
    story = chase(
        prey, fox("H20"), species={"vole": {"class": "fugitive", "allowance": 1, "spd": 7}}
    )
    assert (story.moves, story.animal("Pip").uses) == ({"stay", "L", "R", "F"}, 7)
