"""A stored position that the rules could not have reached is refused, with the reason."""

from dataclasses import replace

import pytest

from hexchase.core.sides import Side, given_up
from hexchase.pursuit.bestiary import bestiary
from hexchase.pursuit.board import Terrain
from hexchase.pursuit.position import Status, TurnStage
from hexchase.pursuit.setup import Changes, Newcomer
from hexchase.pursuit.stored import Pending
from tests.pursuit.story import chase, fox, rabbit

STORY = chase(rabbit("H8", profession="fighter"), fox("H11"), minor="H7", water="B2")
ROLL = Pending("obstacle-roll", "rabbit", "rabbit", "F")
WOLF = bestiary()["wolf"]


def joined(*names, species=WOLF):
    return {"changes": Changes(added=tuple(Newcomer(name, species, "mature") for name in names))}


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"round": 0}, "its round"),
        ({"round": 21}, "its round"),
        ({"path": "X"}, "a move that is none"),
        ({"path": "F"}, "its trail leads elsewhere"),
        ({"origin": None}, "its turn has no start"),
        ({"queue": ()}, "nobody has the turn"),
        ({"queue": ("rabbit", "rabbit")}, "two turns"),
        ({"free_plays": 3}, "impossible free tactics"),
        ({"free_plays": -1}, "impossible free tactics"),
        ({"pending": (ROLL,) * 3}, "too much is pending"),
        ({"pending": (ROLL,), "outcome": given_up(Side.PURSUERS)}, "after its end"),
        ({"pending": (Pending("placement", "fox", "fox", ""),)}, "before all are placed"),
        ({"shaping": "vault", "stage": TurnStage.MOVED}, "not being made"),
        ({"changes": Changes(rounds=501)}, "at most 500 rounds"),
        ({"changes": Changes(terrain=(("Z1", Terrain.WATER),))}, "Z1 is not on the board"),
        ({"changes": Changes(removed=("rabbit",))}, "each side needs"),
        (joined("Grim"), "its animals are not the scenario's"),
        (joined(*(f"wolf {n}" for n in range(23))), "at most 24 animals"),
        (joined("x" * 61), "1 to 60 printable"),
        (joined("\x1b[2J"), "1 to 60 printable"),
        (joined("Grim", species=replace(WOLF, allowance=21)), "impossible numbers"),
    ],
)
def test_an_impossible_position(changes, problem):
    with pytest.raises(ValueError, match=problem):
        STORY.at(replace(STORY.position, **changes))


@pytest.mark.parametrize(
    ("name", "changes", "problem"),
    [
        ("fox", {"uses": 4}, "impossible uses"),
        ("fox", {"uses": -1}, "impossible uses"),
        ("fox", {"hp": 9}, "impossible hit points"),
        ("fox", {"hp": -1}, "impossible hit points"),
        ("fox", {"status": Status.CAUGHT}, "cannot leave the board"),
        ("fox", {"pose": None}, "mislaid"),
        ("fox", {"pose": "B2 N"}, "cannot be where it is"),
        ("rabbit", {"target": "rabbit"}, "hunts nobody"),
    ],
)
def test_an_impossible_animal(name, changes, problem):
    with pytest.raises(ValueError, match=problem):
        STORY.given(name, **changes)


def test_the_limits_themselves_are_allowed():
    story = STORY.play("set rounds 500", f"add pursuer {'x' * 60} wolf D4 N")
    story = story.play(*(f"add pursuer wolf{n} wolf D4 N" for n in range(21)))
    assert (story.setup.rounds, len(story.actors)) == (500, 24)


def test_a_pursuer_is_off_the_board_only_until_the_die_has_placed_it():
    unplaced = chase(rabbit("H8"), fox())
    with pytest.raises(ValueError, match="fox is mislaid"):
        unplaced.at(replace(unplaced.position, pending=()))
    with pytest.raises(ValueError, match="fox is mislaid"):
        STORY.play("give up").given("fox", pose=None)
