"""The table has the last word."""

import pytest

from hexchase import Game, IllegalActionError
from tests.overland.helpers import alone, body, dc, hour, overland, race, where
from tests.stories import play


def test_a_ruling_is_logged_and_undone():
    game = Game("stolen-bell", seed=1)
    game.play("set weather snow")
    assert game.events()[-1].text == "Ruling: weather goes from clear to snow."
    game.undo()
    assert game.state == game.start


def test_the_weather_holds_until_dawn():
    state = alone(alone(race().apply("set weather storm")))
    assert where(state, "Fox") == ("T1", 4)
    assert state.apply("camp").snapshot()["weather"] == "clear"


def test_dcs_can_be_changed():
    assert dc(overland().apply("set tracking DC change 3")) == 18
    state = race().apply("set advantage DC change -5")
    assert where(hour(state, "try Evade Hazards Fox", 10), "Fox") == ("T1", 4)


def test_a_quarry_that_is_moved_on_leaves_a_trail_and_one_moved_back_can_be_caught():
    state = overland(ahead={"progress": 3}, behind={"progress": 2})
    onward = play(state, "set progress Fox 9", "camp")
    assert where(hour(onward, "fast-track", 20), "Hound") == ("T1", 5)
    assert state.apply("set progress Fox 2").outcome.winner == "pursuers"


def test_orders_are_asked_afresh_after_a_change():
    state = play(overland(), "march", "set condition Fox unconscious")
    assert (body(state, "Fox"), state.legal_actions()) == ((0, "unconscious"), ["rest", "camp"])


def test_a_value_out_of_range_is_refused():
    with pytest.raises(IllegalActionError, match="from 0 to 20"):
        overland().apply("set hp Fox 21")
