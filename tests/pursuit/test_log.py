"""What the log tells of a pursuit."""

from tests.pursuit.story import FAR_FOX, chase, fox, rabbit, squirrel


def told(story, *steps):
    state, log = story.state, []
    for step in steps:
        state = state.apply(step, log)
    return [event.text for event in log]


def test_moves_and_rounds():
    assert told(chase(rabbit("H8", spd=0), fox("H20", int=0)), "stay", "L", "FRF") == [
        "rabbit stays at H8.",
        "fox turns to face NW.",
        "Round 2.",
        "rabbit runs two hexes, turning right, to I7 facing NE.",
    ]


def test_a_roll_shows_its_sum_and_its_result():
    story = chase(rabbit("H8", spd=2), fox("H11")).wait().play("FFF", "speed-burst")
    assert told(story, "roll 4 3") == [
        "rabbit's Speed Burst against fox: 4 + 2 SPD = 6 against 3 + 3 INT = 6: failure.",
        "rabbit is caught by fox.",
        "The pursuers win.",
    ]


def test_the_ending_says_why_and_counts_catches_only_among_several():
    alone = chase(rabbit("H8"), FAR_FOX, refuge="H7").play("F")
    assert alone.outcome.reason == "rabbit reaches a refuge."
    pair = chase(rabbit("H8", spd=0), squirrel("B2"), fox("H11")).wait(2).play("FFF")
    assert pair.outcome.reason.startswith("rabbit is caught by fox: the pursuers needed to catch 1")


def test_a_name_is_never_read_as_a_template():
    assert told(chase(rabbit("H8", name="{1}"), FAR_FOX), "stay") == ["{1} stays at H8."]
