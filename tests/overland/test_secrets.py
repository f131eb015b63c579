"""The pursuers know only the trail that they have followed."""

import pytest

import hexchase
from hexchase import Game
from hexchase.ai.analysis import analyse
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.players import Seat
from hexchase.game.session import Session
from tests.overland.helpers import FOREST, dc, hour, overland, race, scenario
from tests.stories import play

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
    assert analyse(one) == analyse(other)


DOGS = {"name": "Dogs", "side": "pursuers", "tracking": 1}
PLAIN_SECRETS = scenario([{}], [{}], FORKED, {"start": "T2"}, tactics=[DOGS])
OTHER_SECRETS = scenario(
    [{"speed": 45, "hit_points": 33, "condition": "fatigued", "skills": {"Climb": 7}}],
    [{}],
    [*FORKED[:3], FOREST | {"encounter": "Wolves."}, FOREST | {"haven": True}],
    {"start": "T3", "progress": 5, "boat": 20},
    tactics=[{"name": "Pepper", "side": "quarries", "tracking": 4}, DOGS],
    traps={"dc": 33, "count": 5},
    weather=[{"kind": "snow", "day": 9}],
    escape_lead=9,
)


def test_scenarios_that_differ_only_in_secrets_look_the_same():
    one, other = (each.seen_by(PURSUERS).filled() for each in (PLAIN_SECRETS, OTHER_SECRETS))
    assert one == other


def test_so_does_every_step_of_their_games():
    """The quarries give other orders, roll, are ruled on, and march on after the pursuers camp."""

    def pictures(state, *steps):
        found = [state.seen_by(PURSUERS)]
        for step in steps:
            state = play(state, step)
            found += [state.seen_by(PURSUERS)] * (state.seen_by(PURSUERS) != found[-1])
        return found

    following = "march", "no fast-track", "use Dogs", 20
    one = pictures(PLAIN_SECRETS.start(), "rest", *following, "rest", "camp", "camp")
    first = "set speed Fox 50", "add tactic Swing quarries 1", "march", "obscure-trail Fox"
    first += "no hardships", "use Pepper", "use Swing", "try Evade Hazards Fox", 3
    other = pictures(
        OTHER_SECRETS.start(), *first, *following, "set-trap", "camp", *["rest"] * 4, "camp"
    )
    assert one == other
    waiting = other[0]
    assert (waiting.to_act, waiting.legal_actions(), waiting.check) == ("fugitives", [], None)
    assert not [each for each in waiting.adjustables() if "Fox" in each.command]


def test_tracks_do_not_tell_how_fast_or_when_in_the_day_they_were_made():
    def seen(speed, *paces):
        state = overland([{"speed": speed}], ahead={"progress": 1})
        for pace in paces:
            state = hour(hour(state, pace), "rest")
        return hour(hour(state, "rest"), "hustle", "fast-track", 20).seen_by(PURSUERS)

    assert seen(30, "march", "march", "march") == seen(50, "rest", "hustle", "rest")


def test_a_trick_on_the_trail_shows_in_the_dc_but_is_not_named():
    tactics = [{"name": "Pepper", "side": "quarries", "tracking": 4}]
    state = hour(overland(ahead={"progress": 1}, tactics=tactics), "use Pepper")
    seen, log = state.apply("set progress Hound 1").seen_by(PURSUERS), []
    hour(state.apply("set progress Hound 1"), 20, log=log)
    assert dc(seen) == 19
    assert "Pepper" not in repr((seen.setup, seen.position, log))


def test_the_quarries_know_neither_the_weather_to_come_nor_an_encounter_until_they_meet_it():
    known = repr(OTHER_SECRETS.seen_by(FUGITIVES).filled())
    assert "Wolves" not in known and "snow" not in known and "'haven': True" in known
    state = OTHER_SECRETS.start().apply("set progress Fox 15")
    assert "Wolves" not in repr(state.seen_by(FUGITIVES).setup)
    assert "Wolves" in repr(hour(state).seen_by(FUGITIVES).setup)
    assert "Wolves" not in repr(hour(state).seen_by(PURSUERS).setup)


def test_pursuers_in_camp_are_not_told_the_hours():
    log = []
    play(overland(), "rest", "camp", "rest", "camp", log=log)
    told = [event.text for event in log if event.kind == "round" and not event.secret_to]
    assert told == ["Day 2, hour 1."]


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
