"""A scenario may teach an animal further tactics."""

import pytest

import hexchase
from hexchase.pursuit.animals import PROFESSIONS
from hexchase.pursuit.bestiary import bestiary
from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, fox, hawk, rabbit


def test_a_taught_tactic_comes_beside_the_professions_however_it_is_typed():
    pupil = rabbit("H8", profession="seer", tactics=["Second Wind", "vault", "VAULT", "twist"])
    story = chase(pupil, FAR_FOX, minor="H7")
    assert {"foresee", "second-wind", "vault"} <= set(story.actions)
    assert len(set(story.actions)) == len(story.actions)


def test_a_pursuer_can_be_taught_beyond_its_age_and_class():
    story = chase(rabbit("H8"), fox("H9", age="juvenile", tactics="slap")).wait()
    assert story.ways_to("slap") == ["slap rabbit"]
    assert not story.ways_to("worry")


@pytest.mark.parametrize(
    ("animals", "complaint"),
    [
        ((rabbit("H8", tactics=["worry"]), FAR_FOX), "a fugitive cannot be taught Worry"),
        ((FAR_RABBIT, fox("H8", tactics=["vault"])), "a chaser cannot be taught Vault"),
        ((FAR_RABBIT, fox("H8", tactics=["hover"])), "a chaser cannot be taught Hover"),
        ((FAR_RABBIT, hawk("H8", tactics=["bound"])), "a raptor cannot be taught Bound"),
        ((rabbit("H8", tactics=["valt"]), FAR_FOX), "vault"),
    ],
)
def test_what_cannot_be_taught_is_refused(animals, complaint):
    with pytest.raises(hexchase.ScenarioError, match=complaint):
        chase(*animals)


def test_each_fugitive_species_has_a_usual_profession_that_a_file_does_not_assume():
    for species in bestiary().values():
        assert (species.profession in PROFESSIONS) == (species.kind == "fugitive")
    assert "it is for" in chase(rabbit("H8", species="skunk"), fox("H9")).refusal("spray")
