"""Where two rules meet."""

from tests.pursuit.story import (
    FAR_RABBIT,
    badger,
    chase,
    falcon,
    fox,
    harrier,
    lynx,
    rabbit,
    skunk,
    squirrel,
    wolf,
)

DODGE = "speed-burst", "roll 6 1"


def test_zig_zag_leaves_a_raptor_one_move_and_no_room_to_shape_it():
    story = chase(rabbit("H8"), falcon("H11", age="apex", allowance=16)).turn("zig-zag", "F")
    assert story.actions == ["FF", "hover", "hover left", "hover right"]


def test_a_slowed_raptor_with_no_two_hexes_ahead_may_stay_or_rotate():
    assert chase(rabbit("H4"), falcon("H2")).turn("zig-zag", "stay").moves == {"stay", "L", "R"}


def test_a_slowed_pursuer_may_still_hurry():
    story = chase(rabbit("H8"), lynx("H11")).turn("zig-zag", "FFF").play("FF", "hurry 2")
    assert story.animal("lynx").at == "H7"


def test_dust_up_invites_a_cut_and_forbids_it():
    story = chase(rabbit("H8"), fox("H11"), wolf("B20")).turn("dust-up", "F")
    assert "dusted" in story.refusal("cut left")
    assert "cut left" in story.wait().actions
    assert "just played a tactic" in story.wait(3).refusal("cut left")


def test_cut_undoes_a_jink():
    story = chase(rabbit("H8"), fox("H11")).turn("jink", "roll 1", "F")
    assert story.play("cut left", "FFFF", "pass").winner == "pursuers"


def test_a_jink_spoils_a_dust_up_that_comes_after_it():
    story = chase(rabbit("H8"), fox("H11", allowance=3))
    assert "dust-up" in story.actions
    assert "dust-up" not in story.play("jink", "roll 1").actions


def test_a_reaction_into_a_refuge_is_an_escape():
    story = chase(rabbit("H8"), fox("H11"), refuge="H7").wait().play("FFF", *DODGE)
    assert (story.winner, story.animal("rabbit").status) == ("fugitives", "escaped")


def test_after_such_an_escape_the_pursuer_names_a_target_and_its_turn_is_over():
    story = chase(rabbit("H8"), squirrel("B2"), fox("H11"), refuge="H7").wait(2).play("FFF", *DODGE)
    story = story.play("target squirrel")
    assert (story.round, story.whose_turn, story.animal("fox").uses) == (2, "squirrel", 3)


def three_on_the_edge(catches):
    prey = rabbit("H1"), squirrel("G1"), skunk("B9")
    hunters = fox("H6", target="rabbit"), wolf("B20", target="squirrel")
    return chase(*prey, *hunters, catches=catches).play("last-ditch", "roll 1")


def test_a_last_ditch_that_saves_two_of_three_puts_two_catches_out_of_reach():
    assert three_on_the_edge(catches=2).play("roll 6").winner == "fugitives"
    story = three_on_the_edge(catches=1).play("roll 6", "target skunk", "target skunk")
    assert (story.winner, story.whose_turn, story.round) == (None, "skunk", 1)


def test_a_seizure_takes_one_fugitive_and_leaves_its_neighbour_exposed():
    story = three_on_the_edge(catches=2).play("roll 1", "seize")
    assert (story.winner, story.animal("squirrel").status) == (None, "running")
    story = story.play("target squirrel").wait(2)
    assert story.animal("fox").pose == "H1 N"
    assert story.given("squirrel", pose="H1 S").play("stay").winner == "pursuers"


def test_a_last_ditch_carries_off_a_friend_in_shock():
    story = chase(rabbit("H1"), squirrel("H2"), fox("H9", target="rabbit"))
    assert story.given("squirrel", ["shock"]).play("last-ditch", "roll 1", "roll 6").winner


def test_when_a_target_leaves_mid_round_its_pursuers_choose_in_order_and_the_order_stands():
    prey = rabbit("H8"), squirrel("B2"), skunk("D2")
    story = chase(*prey, wolf("H20"), fox("J20"), refuge="H7").play("F")
    assert (story.to_act, story.actions) == ("pursuers", ["target squirrel", "target skunk"])
    assert "must name a new Target" in story.refusal("target rabbit")
    story = story.play("target skunk")
    assert (story.animal("wolf").target, story.animal("fox").target) == ("skunk", None)
    story = story.play("target skunk")
    assert [story.wait(n).whose_turn for n in range(5)] == [
        "squirrel",
        "skunk",
        "wolf",
        "fox",
        "skunk",
    ]


def test_a_pursuer_that_had_lost_track_of_it_chooses_too_and_others_do_not():
    prey = rabbit("H9", profession="grifter"), squirrel("B2")
    story = chase(*prey, fox("H20"), wolf("B20", target="squirrel"), tree="H8", refuge="H7")
    story = story.play("F", "tree-dash", "speed-burst", "target squirrel")
    assert (story.animal("fox").target, story.whose_turn) == ("squirrel", "squirrel")
    assert "not lost track" in story.wait().refusal("find-target")


def test_a_hidden_fugitive_is_no_target_and_so_goes_later():
    story = chase(rabbit("H9", profession="grifter"), squirrel("B2"), fox("H20"), tree="H8")
    story = story.turn("F", "tree-dash").wait().turn("switch-target squirrel", "stay")
    assert story.whose_turn == "squirrel"


def test_two_pursuers_may_each_pounce_and_each_pounce_may_be_answered():
    story = chase(rabbit("H8"), fox("H11"), wolf("H12")).wait().play("FFF", *DODGE)
    story = story.play("FFFFF", *DODGE)
    assert (story.animal("rabbit").at, story.animal("rabbit").uses, story.round) == ("H6", 1, 2)


def test_a_second_pursuer_in_the_way_leaves_no_reaction():
    story = chase(rabbit("H8"), wolf("H5", "S"), fox("H11")).wait().turn("FF")
    assert story.play("FFF").winner == "pursuers"


def test_a_catch_by_one_pursuer_gives_both_a_new_target_before_the_second_moves():
    story = chase(rabbit("H8", spd=0), squirrel("H7", spd=0), fox("H11"), wolf("H12"), catches=2)
    story = story.wait(2).play("FFF", "target squirrel", "target squirrel")
    assert story.play("FFFFF").winner == "pursuers"


def test_conditions_from_two_pursuers_add_up():
    story = chase(rabbit("H8"), fox("H10"), wolf("G8")).wait().turn("worry", "stay")
    assert story.turn("bash rabbit", "stay").actions == ["stay", "L", "R", "F"]


def test_a_raptor_in_a_corner_rotates_until_it_can_fly():
    story = chase(FAR_RABBIT, harrier("A1", "NW")).wait()
    assert story.moves == {"stay", "L", "R"}
    assert "leave the board" in story.refusal("FF")
    story = story.turn("L").wait()
    assert story.moves == {"stay", "L", "R"}
    assert "stay" not in story.turn("L").wait().moves


def test_a_cornered_raptor_cannot_pounce_by_staying():
    story = chase(rabbit("A1", spd=0), falcon("A1", "NW")).wait().turn("stay")
    assert (story.winner, story.round) == (None, 2)


def test_a_raptor_whose_only_flight_is_a_wheel_may_still_stay():
    story = chase(FAR_RABBIT, falcon("H2"), hole="G1 I1").wait()
    assert story.moves == {"stay", "L", "R"}
    assert story.play("wheel").moves == {"FLLF", "FRRF"}


def test_a_raptor_over_a_refuge_does_not_bar_it():
    assert chase(rabbit("H8"), falcon("H7"), refuge="H7").play("F").winner == "fugitives"


def test_a_raptor_that_cannot_pounce_is_not_carried_on_by_a_freeze():
    story = chase(rabbit("H8"), falcon("H11"), tree="H8").play("freeze", "FFF")
    assert (story.animal("falcon").at, story.actions) == ("H8", ["hurry", "end"])


def test_a_stopped_target_can_be_pounced_on_in_the_same_turn():
    story = chase(rabbit("H6"), badger("H8", age="apex")).wait().play("hurl rabbit", "roll 6 1")
    assert story.play("FF", *DODGE).whose_turn == "badger"


def test_a_lost_turn_in_the_last_round_still_ends_the_game():
    story = chase(rabbit("H6"), badger("H8", age="apex"), rounds=2, goal="survive")
    story = story.wait().turn("hurl rabbit", "roll 6 1", "stay")
    assert story.wait().winner == "fugitives"


def test_nothing_clings_to_a_fugitive_that_has_left():
    story = chase(rabbit("H8"), squirrel("B2"), fox("H20"), refuge="H7")
    story = story.given("rabbit", ["rattled"]).given("fox", target=None, lost="rabbit").play("F")
    assert story.animal("rabbit").conditions == set()
    assert story.at(story.position) == story.state


def test_giving_up_in_the_middle_of_a_pounce_leaves_nothing_to_answer():
    story = chase(rabbit("H8"), fox("H11")).wait().play("FFF", "give up pursuers")
    assert (story.winner, story.actions, story.dice) == ("fugitives", [], ())
