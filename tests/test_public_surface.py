"""The names that are promised to users."""

import pickle

import pytest

import hexchase


def test_the_names():
    assert dir(hexchase) == [
        "Game",
        "IllegalActionError",
        "SaveError",
        "ScenarioError",
        "analyse",
        "bot",
        "load",
    ]
    assert all(callable(getattr(hexchase, name)) for name in dir(hexchase))
    assert not hasattr(hexchase, "Board")


def test_a_path_may_be_text_or_a_path(field, tmp_path):
    game = hexchase.Game(str(field), seed=7)
    game.save(str(tmp_path / "game.json"))
    assert hexchase.Game.open(str(tmp_path / "game.json")).state == hexchase.load(field)


def test_the_list_of_legal_actions_is_the_callers_own(field):
    state = hexchase.load(field)
    state.legal_actions().clear()
    assert "F" in state.legal_actions()


@pytest.mark.parametrize("opener", [hexchase.load, hexchase.Game.open])
@pytest.mark.parametrize("name", ["nowhere", "", "a\0b", "x" * 5000], ids=len)
def test_a_bad_name_gets_our_own_error_which_can_cross_processes(opener, name):
    with pytest.raises((hexchase.ScenarioError, hexchase.SaveError)) as refusal:
        opener(name)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
