import pytest

from hexchase.scenario.reader import parse_scenario, scenario_from
from tests.stories import errors, examples

SPRINT = 'system = "sprint"\n'


def test_one_line_is_a_scenario():
    setup = parse_scenario(SPRINT).start().setup
    assert (setup.lost_at, setup.rounds, setup.quarry.movement) == (1000, 100, 12)


def test_reading_forgives_case_spacing_and_a_lone_table():
    text = SPRINT + '"Lost At" = 500\n[Pursuers]\narmed = "no"\n'
    text += '[chances]\nkind = "Free Form"\nround = 1'
    state = parse_scenario(text).start()
    assert (state.setup.lost_at, state.setup.runners[1].armed) == (500, False)
    assert "slip trick" in state.legal_actions()


@pytest.mark.parametrize(
    ("text", "field", "why"),
    [
        ("[quarry]\nstrenght = 12", "quarry.strenght", "strength"),
        ("[quarry]\nstrength = 26", "quarry.strength", "from 1 to 25"),
        ("[quarry]\nmovement = true", "quarry.movement", "whole number"),
        ("[[pursuers]]\nlead = 1001", "pursuers[1].lead", "past lost_at"),
        ('[[pursuers]]\nname = "QUARRY"', "pursuers[1].name", "already the name"),
        ("pursuers = []", "pursuers", "at least 1"),
        ("[[pursuers]]\n" * 7, "pursuers", "the limit is 6"),
        ('[[chances]]\nkind = "wal"\nround = 1', "chances[1].kind", "wall"),
        ('[[chances]]\nkind = "wall"\nround = 101', "chances[1].round", "after round 100"),
        ('[[chances]]\nkind = "wall"\nround = 1\nways = 2', "chances[1].ways", "a corner"),
    ],
)
def test_an_error_names_its_field_and_its_cause(text, field, why):
    [error] = errors(SPRINT + text)
    assert error.startswith(f"{field}: ")
    assert why in error


def test_every_error_comes_at_once():
    assert len(errors(SPRINT + "rounds = 0\n[quarry]\nlook = 3\n[[pursuers]]\nlead = 2000")) == 3


def test_the_manuals_example_loads_and_survives_being_written_out():
    [text] = examples("sprint.md", "toml")
    scenario = parse_scenario(text)
    assert [opening.kind for opening in scenario.start().setup.openings] == [
        "trick",
        "corner",
        "wall",
    ]
    assert scenario_from(scenario.filled()).start() == scenario.start()


def test_the_manuals_program_runs(capsys):
    [program] = examples("sprint.md", "python")
    exec(program, {})
    assert capsys.readouterr().out == "28\n"
