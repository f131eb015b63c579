"""What the keys of a hex scenario mean, and what is taken when they are left out."""

import pytest

import hexchase
from hexchase.pursuit.bestiary import bestiary
from hexchase.scenario.catalogue import entries
from hexchase.scenario.reader import parse_scenario, scenario_from
from tests.scenario.samples import CLEAN, changed, open_field


def animals(text):
    return parse_scenario(text).start().snapshot()["animals"]


def test_the_first_position_is_the_one_in_the_file():
    assert parse_scenario(CLEAN).start().snapshot() == {
        "round": 1,
        "animals": {
            "Clover": {"status": "running", "at": "D2", "facing": "NE", "uses": 3, "target": None},
            "Vix": {"status": "running", "at": "A3", "facing": "SE", "uses": 2, "target": "Clover"},
        },
    }


def test_the_defaults():
    filled = parse_scenario(open_field(), "boards/Top Field.toml").filled()
    assert (filled["name"], filled["system"]) == ("Top Field", "pursuit")
    assert (filled["rounds"], filled["goal"], filled["catches"]) == (20, "escape", 1)
    assert filled["pursuers"][0]["age"] == "mature"


@pytest.mark.parametrize(("at", "target"), [("C3", "rabbit 1"), ("D1", "rabbit 0")])
def test_the_target_is_the_nearest_fugitive_or_the_first_on_a_tie(at, target):
    text = changed('"E1"', f'"{at}"', text=open_field(fugitives=2))  # they are on C1 and C2
    assert animals(text)["fox 0"]["target"] == target


def test_a_pursuer_with_no_hex_waits_for_the_die():
    text = changed('at = "E1"\nfacing = "N"', "distance = 4", text=open_field())
    state = parse_scenario(text).start()
    assert (state.to_act, state.dice) == ("chance", (6,))
    fox = state.apply("roll 4").snapshot()["animals"]["fox 0"]
    assert (fox["at"], fox["facing"]) == ("C5", "N")


def test_a_scenario_can_start_with_uses_spent():
    text = changed("spd = 3", "spd = 3\nuses_spent = 3", "int = 2", "int = 2\nuses_spent = 1")
    assert [animal["uses"] for animal in animals(text).values()] == [0, 1]
    assert "speed-burst" not in parse_scenario(text).start().legal_actions()


def test_a_species_of_its_own_has_the_tactics_of_its_class_and_traits():
    kite = '[species."Red Kite"]\nclass = "raptor"\ntraits = ["hovers"]\nint = 4'
    text = changed('"fox"', '"red_kite"', "sub-adult", "mature", "int = 2", kite)
    state = parse_scenario(text).start().apply("stay").apply("end")
    assert state.snapshot()["animals"]["Vix"]["uses"] == 4
    assert "hover left" in state.legal_actions()


def test_a_filled_scenario_owes_nothing_to_the_bestiary(monkeypatch):
    scenario = parse_scenario(open_field())
    filled, first = scenario.filled(), scenario.start()
    shelf = bestiary()
    monkeypatch.setitem(shelf, "fox", shelf["wolf"])
    assert scenario_from(filled).start() == first
    assert scenario.start() != first


def test_the_catalogue_has_a_players_own_boards_and_marks_a_broken_one(home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "mine.toml").write_text(CLEAN)
    (home / "boards" / "torn.toml").write_text(CLEAN[:60])
    mine, torn = (entry for entry in entries() if not entry.shipped)
    assert (mine.scenario.name, mine.error) == ("Test Field", None)
    assert (torn.scenario, torn.error.source) == (None, str(torn.path))
    assert hexchase.load("mine") == mine.scenario.start()
