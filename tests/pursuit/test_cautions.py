"""What the enemy could do at a destination, in words, and the routes that lead there."""

from fractions import Fraction

from hexchase.pursuit.grid import pose_name
from hexchase.pursuit.preview import (
    Danger,
    cautions,
    danger,
    route_cautions,
    route_danger,
    routes,
    tactic_preview,
    unlocks,
)
from tests.pursuit.story import FAR_FOX, bear, chase, fox, hawk, lynx, rabbit, squirrel


def route_to(story, pose):
    return next(route for route in routes(story.state) if pose_name(route.end) == pose)


def ways_to(story, pose):
    found = [route for route in routes(story.state) if pose_name(route.end) == pose]
    return [(" ".join(route.actions), route.uses, route.chance) for route in found]


def told(story, pose):
    return [caution.text for caution in route_cautions(route_to(story, pose))]


def test_worry_is_named_with_the_twist_that_it_would_take_away():
    # From H8 the burrow is three hexes to the north-east, and the fox can get no nearer than two.
    story = chase(rabbit("H8", spd=1), fox("H15", int=1), refuge="K7", water="H7")
    (caution,) = told(story, "H8 facing N")
    assert caution.startswith("fox could play Worry, and rabbit would be rattled.")
    assert "It would lose its way home by Twist" in caution


def test_a_threat_names_the_tactic_that_must_come_first():
    story = chase(rabbit("H8"), fox("H16", int=2))
    assert told(story, "H8 facing N")[0].startswith("fox could play Worry after Hurry,")
    assert told(story.given("fox", uses=1), "H8 facing N") == []


def test_a_pounce_comes_first_with_the_odds_against_the_best_reaction():
    # SPD 3 against INT 3 wins 15 throws of 36.
    assert (
        told(chase(rabbit("H8"), fox("H11")), "H8 facing N")[0]
        == "fox could pounce, and catch rabbit: 7/12 (58%)."
    )


def test_a_bramble_in_the_hunters_way_counts():
    story = chase(rabbit("H8", spd=0), fox("H13", int=0), minor="H10")
    assert told(story, "H8 facing N") == ["fox could pounce, and catch rabbit: 1/6 (17%)."]


def test_where_an_obstacle_may_stop_it_is_warned_of_too():
    story = chase(rabbit("H8", spd=0), fox("H12", int=0), minor="H7")
    assert told(story, "H5 facing N") == [
        "If stopped at H7: fox could pounce, and catch rabbit: certain."
    ]
    assert route_danger(route_to(story, "H5 facing N")) is Danger.PLAIN


def test_a_hurl_is_told_with_each_thing_that_can_come_of_it():
    story = chase(rabbit("H8", spd=2, hp=2), bear("H14", age="apex", int=1))
    (caution,) = route_cautions(route_to(story, "H8 facing N"))
    # AGI 2 against SPD 2 hits 15 times in 36 and ties 6. Five faces kill, and three bring Shock.
    assert caution.threat.chances == {
        "caught": Fraction(15, 36) * Fraction(5, 6),
        "wounded": Fraction(15, 36),
        "stopped": Fraction(15, 36) * Fraction(1, 6),
        "shock": Fraction(6, 36) * Fraction(3, 6),
    }
    assert caution.text.endswith("It would lose its next turn.")


def test_a_pursuer_with_another_target_must_switch_first():
    story = chase(rabbit("H8"), squirrel("B2"), lynx("H11", target="squirrel")).wait()
    assert told(story, "H8 facing N")[0].startswith("lynx could pounce after Switch Target,")


def test_a_pursuer_is_told_what_the_fugitives_could_do_to_it():
    story = chase(rabbit("H8", profession="burglar"), fox("H10")).wait()
    texts = told(story, "H10 facing N")
    assert {text.split(",")[0] for text in texts} == {
        f"rabbit could play {title}" for title in ("Zig-Zag", "Dust-Up", "Jink", "Spray")
    }


def test_nothing_threatens_a_ball_until_it_unrolls():
    ball = chase(rabbit("H8", profession="trader"), fox("H11"), hawk("H12")).play("roll-up")
    assert [*cautions(ball.state, 0)] == []
    assert danger(ball.wait().state, 0) is Danger.PLAIN


def test_a_stopped_pursuer_threatens_nothing():
    story = chase(rabbit("H8", profession="bandit", int=4), fox("H6", "S")).play("stay")
    assert tactic_preview(story.state, story.read("intimidate fox")).exposure == Fraction(21, 36)


def test_a_tactic_unlocks_cut_unless_it_dusts():
    state = chase(rabbit("H8"), fox("H11")).state
    assert [(who, each.name) for who, each in unlocks(state, state.read("twist left"))] == [
        (1, "cut")
    ]
    assert unlocks(state, state.read("dust-up")) == unlocks(state, state.read("FF")) == []


def test_a_paid_route_is_offered_only_where_it_is_new_or_surer():
    story = chase(rabbit("H8"), FAR_FOX, minor="H7")
    assert ways_to(story, "H7 facing N") == [("F", 0, 1)]
    assert ways_to(story, "H5 facing N") == [("FFF", 0, Fraction(1, 2)), ("speed-burst FF", 1, 1)]
    assert ways_to(story, "L6 facing NE")[0][1:] == (2, 1)


def test_combo_lowers_a_price():
    story = chase(rabbit("H8", profession="runner"), FAR_FOX)
    assert ways_to(story, "J6 facing NE")[0][1] == 1


def test_routes_go_on_from_a_move_already_made():
    story = chase(rabbit("H8"), FAR_FOX).play("FF")
    assert [(route.actions, route.move) for route in routes(story.state)] == [
        (("speed-burst",), None)
    ]
