"""Vault, Bound and Scramble."""

import pytest

from tests.pursuit.story import FAR_FOX, FAR_RABBIT, chase, fox, lynx, rabbit, stoat

FIGHTER = rabbit("H8", profession="fighter")


@pytest.mark.parametrize("obstacle", ["minor", "major", "tree"])
def test_a_vault_covers_two_hexes_for_one_point_with_no_roll(obstacle):
    story = chase(FIGHTER, FAR_FOX, **{obstacle: "H7"}).play("vault")
    assert set(story.actions) == {"J", "JF", "JFF", "JL", "JR", "JFL", "JFR", "JLF", "JRF"}
    assert story.play("JFF").animal("rabbit").at == "H4"


def test_any_one_step_may_be_the_leap_but_only_one():
    story = chase(FIGHTER, FAR_FOX, minor="I7").play("vault")
    assert story.actions == ["FRJ"]
    assert story.play("FRJ").animal("rabbit").pose == "J6 NE"
    story = chase(FIGHTER, FAR_FOX, major="H7 H5").play("vault")
    assert "not a move that Vault allows" in story.refusal("JJ")


def test_the_move_comes_next_and_must_have_its_leap():
    story = chase(FIGHTER, FAR_FOX, minor="H7").play("vault")
    assert "not a move that Vault allows" in story.refusal("stay")
    assert "the move for Vault comes next" in story.refusal("speed-burst")
    assert "speed-burst" in story.play("J").actions


def test_a_vault_clears_whoever_stands_in_the_obstacle():
    story = chase(FIGHTER, fox("H7"), major="H7").play("vault", "J")
    assert story.animal("rabbit").at == "H6"


def test_the_hex_beyond_has_its_usual_effect():
    assert chase(FIGHTER, FAR_FOX, major="H7 H6").play("vault").actions == ["J"]
    assert chase(FIGHTER, FAR_FOX, major="H7", refuge="H6").play("vault", "J").winner == "fugitives"
    story = chase(FIGHTER, FAR_FOX, major="H7", minor="H6").play("vault", "JF")
    assert story.faces_where(lambda end: end.animal("rabbit").at == "H5") == [4, 5, 6]


def test_an_obstacle_before_the_leap_may_stop_it():
    story = chase(FIGHTER, FAR_FOX, minor="H7", major="H6").play("vault", "FJ")
    assert [story.play(f"roll {face}").animal("rabbit").at for face in (3, 4)] == ["H7", "H5"]


@pytest.mark.parametrize(
    ("hunter", "terrain"),
    [
        (FAR_FOX, {}),
        (FAR_FOX, {"water": "H7"}),
        (FAR_FOX, {"major": "H4"}),  # the leap would be a fourth point
        (FAR_FOX, {"major": "H7", "water": "H6"}),
        (FAR_FOX, {"major": "H7", "hole": "H6"}),
        (fox("H6"), {"major": "H7"}),
    ],
)
def test_a_vault_needs_an_obstacle_in_reach_and_somewhere_to_land(hunter, terrain):
    assert "no move could leap" in chase(FIGHTER, hunter, **terrain).refusal("vault")


def test_the_last_point_of_allowance_may_be_the_leap():
    assert chase(FIGHTER, FAR_FOX, major="H5").play("vault").actions == ["FFJ"]


@pytest.mark.parametrize("species", ["house-cat", "barn-cat", "feral-cat"])
def test_small_cats_bound_minor_obstacles_only(species):
    cat = lynx("H8", species=species)
    story = chase(FAR_RABBIT, cat, minor="H7").wait().play("bound", "JFFFF")
    assert story.animal(species).at == "H2"
    assert "no move could leap" in chase(FAR_RABBIT, cat, major="H7").wait().refusal("bound")


@pytest.mark.parametrize("species", ["bobcat", "ocelot", "lynx", "cougar"])
@pytest.mark.parametrize("obstacle", ["minor", "major", "tree"])
def test_big_cats_bound_any_obstacle_and_may_pounce(species, obstacle):
    story = chase(rabbit("H6", spd=0), lynx("H8", species=species), **{obstacle: "H7"})
    assert story.wait().play("bound", "J").winner == "pursuers"


def test_a_cat_cannot_bound_into_a_refuge_or_beyond_its_allowance():
    for terrain in {"major": "H7", "refuge": "H6"}, {"major": "H2"}:
        assert "bound" not in chase(FAR_RABBIT, lynx("H8"), **terrain).wait().actions
    assert chase(FAR_RABBIT, lynx("H8"), major="H3").wait().play("bound").actions == ["FFFFJ"]


def test_a_scramble_needs_no_roll_in_minor_obstacles():
    story = chase(FAR_RABBIT, stoat("H8"), minor="H7 H6").wait().play("scramble", "FFFF")
    assert story.animal("stoat").at == "H4"


@pytest.mark.parametrize(
    ("species", "allowance", "passing"),
    [("stoat", 4, [5, 6]), ("stoat", 3, [4, 5, 6]), ("ferret", 3, [6]), ("mongoose", 6, [6])],
)
def test_a_major_obstacle_is_passed_as_the_species_says(species, allowance, passing):
    story = chase(FAR_RABBIT, stoat("H8", species=species, allowance=allowance), major="H7")
    story = story.wait().play("scramble", "FFF")
    assert story.faces_where(lambda end: end.animal(species).at == "H5") == passing
    assert story.play("roll 1").animal(species).at == "H7"


def test_a_stoat_too_fast_to_pass_stops_without_a_roll():
    story = chase(FAR_RABBIT, stoat("H8", allowance=6), tree="H7").wait().play("scramble", "FF")
    assert (story.dice, story.animal("stoat").at) == ((), "H7")


def test_a_scramble_goes_on_after_entering_the_obstacle():
    story = chase(FAR_RABBIT, stoat("H8"), minor="H5").wait().play("scramble")
    assert set(story.actions) == {"FFFF", "FFFL", "FFFR"}
    assert "through an obstacle" in story.refusal("FFF")
    for terrain in {"minor": "H4"}, {"water": "H7"}, {"major": "H8"}:
        story = chase(FAR_RABBIT, stoat("H8"), **terrain).wait()
        assert "no move could go through" in story.refusal("scramble")


def test_a_scramble_is_over_with_its_move():
    story = chase(FAR_RABBIT, stoat("H8"), minor="H7 H5").wait().turn("scramble", "FF")
    assert story.wait().play("FF").to_act == "chance"


def test_a_scramble_that_is_barred_by_something_else_says_what():
    story = chase(FAR_RABBIT, stoat("H8"), minor="H7", water="H5").wait().play("scramble")
    assert "cannot enter water at H5" in story.refusal("FFF")


def test_a_tactic_reaches_from_where_a_leap_began():
    # The fox is three hexes from the start of the leap, and five from its end.
    story = chase(rabbit("H8", profession="fighter"), fox("H11"), major="H7").play("vault", "J")
    assert story.play("zig-zag").animal("fox").conditions == {"slowed"}
