"""The pursuers know only the trail that they have followed."""

import pytest

import hexchase
from hexchase import Game
from hexchase.ai.analysis import analyse
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.players import Seat
from hexchase.game.session import Session
from tests.overland.helpers import FOREST, hour, overland, race

FORKED = [FOREST, FOREST | {"next": ["T3", "T4"]}, FOREST, FOREST, FOREST]


def two_flights():
    start = overland([{}, {}], [{}, {}], FORKED, {"start": "T2", "progress": 14})
    split = hour(hour(start, "split-up"), "set-trap")
    return hour(start, "hustle", "hardships").apply("go T3"), hour(split).apply("go T4")


def test_different_flights_look_the_same_from_behind():
    one, other = two_flights()
    assert one.seen_by("pursuers") == other.seen_by("pursuers") != one
    assert one.diagram() != other.diagram()
    assert one.seen_by("pursuers").legal_actions() == one.legal_actions()


def test_the_ai_judges_them_the_same():
    one, other = two_flights()
    assert analyse(one, nodes=50) == analyse(other, nodes=50)
    assert analyse(one, nodes=50, hindsight=True) != analyse(other, nodes=50, hindsight=True)


def test_tracks_do_not_tell_who_made_them():
    def parted(first):
        state = hour(overland([{}, {}], ahead={"progress": 1}), "split-up", first)
        return hour(hour(hour(state), "hustle"), "fast-track", 20).seen_by("pursuers")

    assert parted("stay Fox") == parted("leave Fox")
    assert parted("stay Fox").legal_actions() == ["follow 1", "follow 2", "halt"]


def test_their_log_has_nothing_of_the_quarries():
    game = Game("stolen-bell", seed=3)
    while game.state.snapshot()["round"] < 4:
        game.play(hexchase.bot("hard", nodes=9).choose(game.state))
    for name in ("thieves", "Wren", "Tobin"):
        assert name in Session(game).view(Seat(FUGITIVES)).log_text()
        assert name not in Session(game).view(Seat(PURSUERS)).log_text()


@pytest.mark.parametrize("side", ["fugitives", "pursuers"])
def test_a_race_has_no_secrets(side):
    assert race().seen_by(side) == race()
