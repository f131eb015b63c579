"""Who has which tactic: the whole grid of species, age and profession."""

import pytest

from hexchase.pursuit.bestiary import bestiary
from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, fox, rabbit

AGES = ["juvenile", "sub-adult", "young-adult", "mature", "apex"]

# What each species gains on becoming sub-adult, young-adult, mature and apex.
PURSUERS = """
fox              | hurry spin  | cut      | worry bash     |
coyote           | hurry spin  | cut      | worry bash     |
dog              | hurry spin  | cut      | worry bash     |
wolf             | hurry spin  | cut      | worry bash     |
mongoose         | hurry spin  | cut      | worry scramble |
marten           | hurry spin  | cut      | worry          |
house-cat        | hurry spin  | cut slap | bound          |
barn-cat         | hurry spin  | cut slap | bound          |
feral-cat        | hurry spin  | cut slap | bound          |
bobcat           | hurry spin  | cut slap | bound          |
ocelot           | hurry spin  | cut slap | bound          |
lynx             | hurry spin  | cut slap | bound          |
cougar           | hurry spin  | cut slap | bound          |
stoat            | hurry spin  | cut slap | scramble       |
ferret           | hurry spin  | cut slap | scramble       |
mink             | hurry spin  | cut slap |                |
ringtail         | hurry spin  | cut slap |                |
badger           | hurry spin  | slap     | bash           | hurl
wolverine        | hurry spin  | slap     | bash           | hurl
bear             | hurry spin  | slap     | bash           | hurl
red-tailed-hawk  | hurry drift |          | wheel          | scissors
osprey           | hurry drift | hover    | wheel          | scissors
falcon           | hurry drift | hover    | wheel          | scissors
goshawk          | hurry drift |          | wheel          | scissors
great-horned-owl | hurry drift |          | wheel          | scissors
barn-owl         | hurry drift | hover    | wheel          | scissors
harrier          | hurry drift | hover    | wheel          | scissors
"""
GAINS = {
    species.strip(): ["switch-target find-target", *gains]
    for species, *gains in (line.split("|") for line in PURSUERS.strip().splitlines())
}
FUGITIVES = "rabbit jackrabbit chipmunk squirrel raccoon skunk porcupine opossum armadillo"
BASIC = "speed-burst zig-zag dust-up jink pass-between twist freeze last-ditch"
SPECIAL = {
    "fighter": "vault",
    "scout": "flash-tail",
    "spy": "quick-conceal",
    "grifter": "tree-dash",
    "runner": "combo",
    "maverick": "tumble",
    "empath": "second-wind",
    "seer": "foresee",
    "herbalist": "disperse-herb",
    "storyteller": "encourage",
    "bandit": "intimidate",
    "herald": "jump-kick",
    "burglar": "spray",
    "guardian": "bristle",
    "shaman": "play-dead",
    "trader": "roll-up",
}
EVERY_TACTIC = {*BASIC.split(), *SPECIAL.values(), *" ".join(map(" ".join, GAINS.values())).split()}


def assert_has_only(story, expected):
    assert {offer.name for offer in story.offers()} == expected
    for tactic in EVERY_TACTIC - expected:
        assert "it is for" in story.refusal(tactic)


def test_the_tables_here_cover_the_bestiary_and_every_tactic():
    assert [*FUGITIVES.split(), *GAINS] == list(bestiary())
    assert len(EVERY_TACTIC) == 39


@pytest.mark.parametrize("species", GAINS)
def test_a_pursuer_gains_its_tactics_with_age(species):
    expected = set()
    for age, gained in zip(AGES, GAINS[species], strict=True):
        expected |= set(gained.split())
        assert_has_only(chase(FAR_RABBIT, fox("H8", species=species, age=age)).wait(), expected)


@pytest.mark.parametrize("species", FUGITIVES.split())
def test_a_fugitive_has_the_basic_tactics_and_that_of_its_profession(species):
    assert_has_only(chase(rabbit("H8", species=species), FAR_FOX), set(BASIC.split()))
    for profession in SPECIAL:
        story = chase(rabbit("H8", species=species, profession=profession), FAR_FOX)
        assert_has_only(story, {*BASIC.split(), SPECIAL[profession]})


def test_a_pursuer_is_mature_unless_the_scenario_says():
    story = chase(FAR_RABBIT, fox("H8", species="bear")).wait()
    assert {offer.name for offer in story.offers()} & {"bash", "hurl"} == {"bash"}


@pytest.mark.parametrize(
    ("tactic", "who"),
    [
        ("quick-conceal", "the spy profession"),
        ("cut left", "chasers and stalkers, young-adult or older"),
        ("scissors", "raptors of apex age"),
    ],
)
def test_the_refusal_says_who_has_it(tactic, who):
    assert chase(rabbit("H8"), FAR_FOX).refusal(tactic).endswith(f"it is for {who}")
