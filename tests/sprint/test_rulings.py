"""The table has the last word."""

import pytest

from hexchase import Game, IllegalActionError
from tests.sprint.helpers import lead, runner, sprinted
from tests.stories import play, sprint


def test_a_ruling_is_logged_saved_and_undone(tmp_path):
    game = Game("fighter-and-thief", seed=1)
    game.play("set lead fighter 75")
    assert game.events()[-1].text == "Ruling: lead for Fighter goes from 30 to 75."
    game.save(tmp_path / "game.json")
    assert lead(Game.open(tmp_path / "game.json").state) == 75
    game.undo()
    assert lead(game.state) == 30


def test_a_lead_of_0_is_capture():
    assert play(sprint(), "set lead Fighter 0").outcome.winner == "pursuers"


def test_the_clock_penalty_and_condition_all_bear_on_the_next_check():
    rulings = "set clock Thief 5", "set penalty Thief 3", "set condition Thief fatigued"
    assert sprinted(play(sprint(), *rulings), 1).check.chance() * 20 == 10 - 3 - 2


def test_a_quarry_ruled_exhausted_in_mid_round_drops_to_normal_speed():
    state = play(sprint({"lead": 900}), "sprint", "set condition Thief exhausted", "sprint")
    assert lead(state) == 900 + 120 - 720


def test_a_chance_to_slip_away_can_be_given_at_any_time():
    assert play(sprint(), "add corner 3", "slip corner", 1, 5, "guess 1").dice == (3,)
    assert play(sprint(), "add wall 85", "slip wall", 1, 5).check.chance() * 100 == 85
    assert lead(play(sprint(), "add trick 40 5", "slip trick", 1, 5)) == 70
    assert play(sprint(), "add trick", "slip trick", 1, 5).outcome.kind == "slipped away"
    assert "slip corner" in play(sprint(), "sprint", "add corner").legal_actions()


def test_a_chance_given_while_the_dice_roll_comes_next_round():
    assert "slip wall" in play(sprint(), "sprint", "sprint", "add wall", 20, 20).legal_actions()
    with pytest.raises(IllegalActionError, match="last round"):
        play(sprint(rounds=1), "sprint", "sprint", "add wall")


def test_a_ruling_reopens_a_chase_that_has_ended():
    caught = play(sprint(), "run", "sprint")
    assert play(caught, "set lead Fighter 15").prompt() == "Round 2: Thief, pick a gait"
    away = play(sprint(), "add trick", "slip trick", 1, 5)
    assert play(away, "set status Fighter running").prompt() == "Round 1: Thief, pick a gait"
    timed_out = play(sprint(rounds=2), *["full"] * 4)
    assert play(timed_out, "set round 1").prompt() == "Round 1: Thief, pick a gait"
    with pytest.raises(IllegalActionError, match="the game is over"):
        play(caught, "sprint")


def test_a_lead_ruled_in_mid_roll_leaves_the_roll_waiting():
    assert lead(play(sprint(), "sprint", "sprint", 8, "set lead Fighter 50", 20)) == 52


def test_one_pursuer_can_give_up_and_come_back():
    state = play(sprint({}, {"name": "Guard"}), "run", "set status Fighter given-up")
    assert "Guard" in state.prompt()
    assert "Fighter" in play(state, "set status Fighter running").prompt()
    assert play(state, "set status Guard given-up").outcome.winner == "fugitives"
    assert runner(play(state, "run"), "Fighter")["clock"] == 0


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        ("set lead Fighter 5031", "from 0 to 5030"),
        ("set lead Fighter far", "whole number"),
        ("set condition Thief asleep", "fresh, fatigued, exhausted"),
        ("set lead Figter 5", "lead Fighter"),
    ],
)
def test_a_bad_ruling_says_what_is_allowed(ruling, why):
    with pytest.raises(IllegalActionError, match=why):
        sprint().apply(ruling)


def usages(state):
    return {each.command: [b.examples for b in each.blanks] for each in state.adjustables()}


def test_the_rulings_on_offer_and_their_limits_are_those_of_the_manual():
    offered = usages(sprint(quarry={"hit_points": 9}, rounds=7, lost_at=99))
    tiredness = [("fresh", "fatigued", "exhausted")]
    assert offered == {
        "add corner": [range(2, 13)],
        "add wall": [range(101)] * 2,
        "add trick": [range(100_001)] * 2,
        "set round": [range(1, 8)],
        **{f"set condition {name}": tiredness for name in ("Thief", "Fighter")},
        **{f"set clock {name}": [range(1001)] for name in ("Thief", "Fighter")},
        **{f"set penalty {name}": [range(31)] for name in ("Thief", "Fighter")},
        "set HP Thief": [range(1, 10)],
        "set lead Fighter": [range(100)],
        "set status Fighter": [("running", "thrown-off", "outrun", "given-up")],
    }
    assert [sprint().read(f"add {kind}") for kind in ("corner", "wall", "trick")] == [
        "add corner 2",
        "add wall 50 0",
        "add trick 0 0",
    ]


def test_a_ruling_shows_the_value_that_it_changes():
    state = play(sprinted(sprint(quarry={"hit_points": 9}), 2), "set HP Thief 4")
    values = {each.name: each.value for each in state.adjustables()}
    assert [values[name] for name in ("clock Thief", "HP Thief", "round")] == [2, 4, 3]


def test_setting_the_round_gives_back_a_tried_chance_only_in_another_round():
    tried = play(sprint(), "add corner", "slip corner", 6, 5)
    assert "slip corner" not in play(tried, "set round 1").legal_actions()
    assert "slip corner" in play(tried, "set round 2", "set round 1").legal_actions()


def test_a_pursuer_who_comes_back_is_just_in_sight():
    state = play(sprint({"lead": 500}, lost_at=1000), "sprint", "normal")
    assert lead(play(state, "set status Fighter running")) == 1000
