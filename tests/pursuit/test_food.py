import pytest

from hexchase.game.game import Game
from hexchase.pursuit.food import brought_home, carried, food_left
from hexchase.pursuit.preview import move_routes
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import scenario_from

COLUMN = ["O~.", "...", "...", "*..", "...", "...", "...", "..."]


def field(*food, at="A6", rows=COLUMN):
    return scenario_from(
        {
            "map": rows,
            "last_ditch": [],
            "food": [{"at": place, "worth": worth} for place, worth in food],
            "fugitives": {"name": "Clover", "species": "rabbit", "at": at, "facing": "N"},
            "pursuers": {"name": "Vix", "species": "fox", "at": "A8", "facing": "N"},
        }
    )


def play(state, *steps):
    for step in steps:
        state = state.apply(step)
    return state


def test_food_is_picked_up_in_passing_and_only_once():
    log = []
    state = field(("A5", 2), ("C5", 1)).start().apply("FF", log)
    assert "Clover picks up the acorns at A5 (2 food)." in [event.text for event in log]
    assert (carried(state, 0), [*food_left(state).values()]) == (2, [1])
    assert state.snapshot()["animals"]["Clover"]["food"] == 2


def test_an_obstacle_that_stops_the_run_keeps_the_food_beyond_it():
    start = field(("A3", 3)).start()
    assert carried(play(start, "FFF", "roll 3"), 0) == 0
    assert carried(play(start, "FFF", "roll 4"), 0) == 3
    assert {route.move: route.food for route in move_routes(start) if route.food} == {"FFF": 3}


def test_a_pursuer_leaves_food_alone():
    state = play(field(("A7", 1)).start(), "stay", "end", "F")
    assert len(food_left(state)) == 1


def test_food_counts_only_when_its_finder_is_home():
    start = field(("A2", 3), at="A3").start()
    assert brought_home(start.apply("F"), 0) == 0
    assert brought_home(start.apply("FF"), 0) == 3


def test_what_is_carried_is_saved(tmp_path):
    game = Game(field(("A5", 2)))
    game.play("F")
    game.save(tmp_path / "game.json")
    assert carried(Game.open(tmp_path / "game.json").state, 0) == 2
    assert game.start.at(game.state.position) == game.state


def test_food_shows_on_the_drawn_board_and_in_sentences():
    state = field(("C2", 3)).start()
    assert any(line.startswith("2") and "+3" in line for line in state.diagram())
    assert "Still to be picked up: the carrots at C2 (3 food)." in state.describe()


@pytest.mark.parametrize(
    ("food", "cause"),
    [
        ([("Z9", 1)], "off the board"),
        ([("B1", 1)], "water"),
        ([("B2", 1), ("b2", 2)], "already has food"),
        ([("B2", 4)], "from 1 to 3"),
    ],
)
def test_misplaced_food_is_refused(food, cause):
    with pytest.raises(ScenarioError, match=cause):
        field(*food)
