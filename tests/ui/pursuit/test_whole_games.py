"""Games from the first move to the end screen, through real events."""

from random import Random

import pytest

from hexchase.pursuit.actions import Play
from hexchase.pursuit.grid import distance
from hexchase.pursuit.moves import Move
from tests.ui.pursuit.seat import Seat, fox, hunter, rabbit

KEYS = {"F": "up", "L": "left", "R": "right"}


def eager(state):
    """Straight for the refuge, or for the Target."""
    who, options = state.actor, state.legal_actions()
    moves = [each for each in options if isinstance(each, Move)]
    if not moves:
        return "end" if "end" in options else options[0]
    target = state.targets[who]
    aim = min(state.setup.board.refuges) if target is None else state.pose(target)
    return min(moves, key=lambda move: (distance(move.end(state.pose(who)), aim), move == "stay"))


@pytest.mark.parametrize("pursuers", ["human", "normal"])
def test_a_game_is_played_to_its_end_screen_with_the_mouse(driver, pursuers):
    seat = Seat(driver, driver.play("meadow", pursuers=pursuers))
    while not seat.state.outcome:
        action, before = eager(seat.state), len(seat.played)
        if isinstance(action, Move):
            action = seat.offered_in_place_of(action)
        seat.do(action)
        assert seat.played[before] == action
    assert driver.sees(seat.state.outcome.reason)
    assert "Rematch" in driver.labels()


@pytest.mark.parametrize("fugitives", ["human", "easy"])
def test_a_game_is_played_to_its_end_screen_with_the_keys(driver, fugitives):
    seat = Seat(driver, driver.play("meadow", fugitives=fugitives))
    while not seat.state.outcome:
        action, before = eager(seat.state), len(seat.played)
        if isinstance(action, Move):
            driver.press("down", *(KEYS[letter] for letter in action.letters), "enter")
        else:
            driver.press("enter" if action == "end" else "1")
        assert seat.played[before] == action
    assert "Rematch" in driver.labels()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_legal_in_a_crowded_chase_can_be_clicked(sit, seed):
    random = Random(seed)
    fugitives = [
        rabbit("G6", "N", profession="fighter", spd=6),
        rabbit("G6", "SE", "Ash", profession="spy", spd=6),
        rabbit("I7", "S", "Fern", profession="scout", spd=6),
    ]
    pursuers = [
        hunter("bear", "G8", "N"),
        fox(name="Rey"),
        hunter("harrier", "C9", "NE", name="Sky"),
    ]
    terrain = {"G5": "*", "H6": "#", "F7": "*", "I8": "T", "E4": "~"}
    seat = sit(fugitives, pursuers, terrain, scenario={"catches": 2, "rounds": 3}, seed=seed)
    while not seat.state.outcome:
        options, before = seat.state.legal_actions(), len(seat.played)
        plays = [each for each in options if isinstance(each, Play)]
        action = random.choice(plays if plays and random.random() < 0.5 else options)
        if isinstance(action, Move):
            action = seat.offered_in_place_of(action)
        seat.do(action)
        assert seat.played[before] == action
