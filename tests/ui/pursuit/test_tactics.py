"""Every tactic, played with the mouse, and what its card says beforehand."""

import pytest

from hexchase.pursuit.tactics import TACTICS
from tests.ui.pursuit.seat import fox, hunter, rabbit

CLOVER, VIX = rabbit("G6", "N"), fox("G9", "N")
SITTER, ASH = rabbit("G6", "N", spd=0), rabbit("C6", "N", "Ash", spd=0)
BUSH, ROCK, TREE = {"G5": "*"}, {"G8": "#"}, {"G5": "T"}
HAWK = hunter("red-tailed-hawk", "G13", "N")


def job(profession, **more):
    return rabbit("G6", "N", profession=profession, **more)


# For each tactic: the fugitives, the pursuers, the terrain, the way there, and a line of its card.
CASES = {
    "speed-burst": ([CLOVER], [VIX], {}, [], "Brings 3 hexes into reach"),  # F3, G2, H3
    "zig-zag": ([CLOVER], [VIX], {}, [], "Vix is slowed."),
    "dust-up": ([CLOVER], [VIX], {}, [], "Vix is dusted."),
    "jink": ([CLOVER], [VIX], {}, [], "1/2 (50%): Vix turns to face NE."),
    "pass-between Vix": (
        [SITTER, rabbit("F8", "NE", "Ash")],
        [fox("G11", "N", target="Clover")],
        {},
        ["stay", "F"],
        "1/2 (50%): Vix now hunts Ash.",
    ),
    "twist right": ([CLOVER], [VIX], {}, [], "Clover turns to face NE."),
    "freeze": ([CLOVER], [hunter("falcon", "G10", "N")], {}, [], "Nobody could then pounce"),
    # Ratings of 3, 2 and 1 beat 6 on three, two and one of the six faces.
    "last-ditch": ([rabbit("G1", "N", con=1)], [VIX], {}, [], "1/3 (33%): Clover gets away"),
    "vault": ([rabbit("G6", "N", profession="fighter")], [VIX], BUSH, [], "into reach"),
    "flash-tail": ([rabbit("G6", "N", profession="scout")], [VIX], BUSH, ["F"], "Vix loses track"),
    # INT 2 + 3 against INT 3 fails only by losing the dice by two: 10 of 36 throws.
    "quick-conceal": (
        [rabbit("G6", "N", profession="spy")],
        [VIX],
        BUSH,
        ["F"],
        "13/18 (72%): Vix",
    ),
    "tree-dash": ([rabbit("G6", "N", profession="grifter")], [VIX], TREE, ["F"], "Vix loses track"),
    "combo": ([job("runner")], [VIX], {}, [], "One use"),
    "tumble left": ([job("maverick")], [VIX], {}, [], "steps to its left, to F5"),
    "second-wind": ([job("empath")], [VIX], {}, [], "Clover is heartened."),
    "foresee": ([job("seer")], [VIX], {}, [], "Clover is foreseeing."),
    "disperse-herb": ([job("herbalist")], [fox("G8", "N")], {}, ["stay"], "Vix is dizzy."),
    "encourage Ash": ([job("storyteller"), ASH], [VIX], {}, [], "Ash is heartened."),
    "intimidate Vix": ([job("bandit")], [fox("G4", "S")], {}, [], "1/6 (17%): Vix is stopped."),
    "jump-kick Vix": ([job("herald")], [fox("G7", "N")], {}, [], "Vix is staggered."),
    "spray": ([job("burglar")], [fox("G8", "N")], {}, [], "Vix loses track"),
    "bristle": ([job("guardian")], [VIX], {}, ["F"], "Clover is bristling."),
    # MYS 3 against INT 3 needs to win the dice: 15 of 36 throws.
    "play-dead": ([job("shaman", mys=3)], [VIX], {}, ["stay", "end", "FFF"], "5/12 (42%): Vix"),
    "roll-up": ([job("trader")], [VIX], {}, [], "Clover is rolled up."),
    "switch-target Ash": ([SITTER, ASH], [VIX], {}, ["stay", "stay"], "Vix now hunts Ash."),
    "find-target": (
        [rabbit("G6", "N", profession="grifter", spd=1)],
        [VIX],
        TREE,
        ["F", "tree-dash"],
        "Vix now hunts Clover.",
    ),
    "hurry 2": ([SITTER], [hunter("lynx", "C9", "N")], {}, ["stay", "F"], "to C6 facing N"),
    "spin about": ([SITTER], [hunter("marten", "C9", "N")], {}, ["stay"], "turns to face S."),
    "cut left": ([rabbit("G6", "N", spd=1)], [VIX], {}, ["F", "speed-burst"], "to face NW."),
    "worry": ([SITTER], [VIX], {}, ["stay", "F"], "Clover is rattled."),
    "slap Clover": ([SITTER], [hunter("lynx", "G7", "N")], {}, ["stay"], "Clover is rattled."),
    "bound": ([SITTER], [hunter("lynx", "G9", "N")], ROCK, ["stay"], "A pounce could follow."),
    "scramble": ([SITTER], [hunter("stoat", "G9", "N")], ROCK, ["stay"], "A pounce could follow."),
    "bash Clover": ([SITTER], [fox("G7", "NE")], {}, ["stay"], "Clover is staggered."),
    # AGI 1 against SPD 0 hits unless it loses the dice: 21 of 36 throws.
    "hurl Clover": (
        [SITTER],
        [hunter("badger", "G9", "N", agi=1)],
        {},
        ["stay"],
        "7/12 (58%): Clover is stopped.",
    ),
    "drift": ([SITTER], [HAWK], {}, ["stay"], "none of them new"),
    "hover": ([SITTER], [hunter("osprey", "G13", "N")], {}, ["stay"], "Vix stays at G13."),
    "wheel": ([SITTER], [HAWK], {}, ["stay"], "into reach"),
    "scissors": ([SITTER], [HAWK], {}, ["stay"], "A pounce could follow."),
}


def test_there_is_a_case_for_every_tactic():
    assert sorted(action.split()[0] for action in CASES) == sorted(TACTICS)


@pytest.mark.parametrize("action", CASES)
def test_a_tactic_shows_its_rule_and_its_result_and_is_then_played(sit, driver, action):
    fugitives, pursuers, terrain, way, promise = CASES[action]
    seat, tactic = sit(fugitives, pursuers, terrain), TACTICS[action.split()[0]]
    for step in way:
        seat.do(step)
    seat.think()
    driver.hover(tactic.title)
    label = seat.view.action_text(seat.state, action)
    if tactic.name in ("twist", "tumble", "hurry", "spin", "cut", "hover"):
        driver.click(tactic.title)
        driver.hover(driver.control(label, driver.labels().count(label) - 1).rect.center)
    assert driver.texts().index(tactic.gist) < driver.texts().index(tactic.rule)
    assert driver.sees(promise), driver.texts()
    if seat.view.input.asking:
        driver.press("escape")
    driver.app.settings = driver.app.settings.changed({"animation": "fast"})
    seat.do(action)
    assert seat.played[len(way)] == action


def test_a_tactic_that_cannot_be_played_says_why_and_changes_nothing(sit, driver):
    seat = sit([CLOVER], [fox("M13", "S")])
    driver.hover("Jink")
    assert driver.sees("Not now: no pursuer is within 3 hexes.")
    driver.click("Freeze")
    assert driver.sees("Freeze cannot be played: no raptor is within 5 hexes.")
    assert seat.played == []


def test_a_tactic_that_must_follow_a_move_marks_the_moves_that_allow_it(sit, driver):
    seat = sit([rabbit("G6", "N", profession="grifter")], [VIX], {"G4": "T", "H4": "T", "F4": "#"})
    driver.hover("Tree Dash")
    driver.settle()
    assert seat.names(seat.view.scene.openings) == {"F4", "G4", "G5", "H4"}


def test_the_uses_left_count_down(sit, driver):
    sit([rabbit("G6", "N", spd=2)], [VIX])
    assert driver.sees("Uses 2 of 2")
    driver.press("2")
    assert driver.sees("Uses 1 of 2")


def test_a_reaction_is_offered_with_its_exact_odds(sit, driver):
    seat = sit([rabbit("G6", "N", spd=2)], [fox("G9", "N", int=2)], manual_dice=True)
    for step in "stay", "end", "FFF":
        seat.do(step)
    assert driver.sees("Get away: 5/12 (42%)")  # 15 of the 36 throws are higher
    driver.press("1")
    assert seat.played[-1] == "speed-burst"


def test_passing_up_the_reaction_is_a_catch(sit, driver):
    seat = sit([CLOVER], [VIX])
    for step in "stay", "end", "FFF":
        seat.do(step)
    seat.press("Pass")
    assert seat.state.outcome.winner == "pursuers"


def test_a_new_target_is_named_by_clicking_it(sit, driver):
    fugitives = [SITTER, ASH, rabbit("K6", "N", "Fern", spd=0)]
    seat = sit(fugitives, [VIX], scenario={"catches": 2})
    for step in "stay", "stay", "stay", "FFF":
        seat.do(step)
    assert {"Ash", "Fern"} <= set(driver.labels())
    seat.click("K6")
    assert seat.played[-1] == "target Fern"
