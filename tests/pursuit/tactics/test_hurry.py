import pytest

from tests.pursuit.story import FAR_RABBIT, bear, chase, falcon, fox, lynx, rabbit, squirrel, wolf


def test_a_free_step_follows_a_whole_move():
    assert chase(FAR_RABBIT, fox("H8")).wait().play("FFFFF", "hurry").animal("fox").at == "H2"


def test_a_stalker_takes_one_step_or_two_for_one_use():
    story = chase(FAR_RABBIT, lynx("H8")).wait().play("R")
    assert story.play("hurry").animal("lynx").at == "I8"
    assert (story.play("hurry 2").animal("lynx").at, story.play("hurry 2").animal("lynx").uses) == (
        "J7",
        2,
    )


@pytest.mark.parametrize("hunter", [fox, bear, falcon])
def test_no_other_class_takes_two(hunter):
    assert "only a Stalker" in chase(FAR_RABBIT, hunter("H8")).wait().play("FF").refusal("hurry 2")


def test_it_never_lands_on_a_target():
    story = chase(rabbit("H8"), lynx("H11")).wait()
    assert "Target's hex" in story.play("FF").refusal("hurry")
    assert "Target's hex" in story.play("F").refusal("hurry 2")
    assert story.play("FF", "hurry 2").animal("lynx").at == "H7"


def test_nor_on_another_pursuers_target_though_it_may_on_other_fugitives():
    prey = FAR_RABBIT, squirrel("H8")
    story = chase(*prey, lynx("H11", target="rabbit"), wolf("B2", target="squirrel"))
    assert "Target's hex" in story.wait(2).play("FF").refusal("hurry")
    story = chase(*prey, lynx("H11", target="rabbit")).wait(2).play("FF", "hurry")
    assert (story.animal("lynx").at, story.winner) == ("H8", None)


def test_it_ignores_obstacles():
    story = chase(FAR_RABBIT, lynx("H8"), major="H7 H6", minor="H5").wait().play("F", "hurry 2")
    assert (story.animal("lynx").at, story.dice) == ("H5", ())


@pytest.mark.parametrize("terrain", ["water", "refuge", "hole"])
def test_it_keeps_to_hexes_that_can_be_entered(terrain):
    story = chase(rabbit("I7"), lynx("H8"), **{terrain: "H6"}).wait()
    assert "cannot be entered" in story.play("stay").refusal("hurry 2")
    assert "cannot be entered" in story.play("F").refusal("hurry")
    assert story.play("F").ways_to("hurry") == []
