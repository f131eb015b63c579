import pytest

from hexchase.scenario.reader import parse_scenario, scenario_from
from tests.stories import errors, examples

SPRINT = 'system = "sprint"\n'


def test_one_line_is_a_scenario():
    setup = parse_scenario(SPRINT).start().setup
    assert (setup.lost_at, setup.rounds, setup.runners[0].movement) == (5030, 100, 12)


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
        ("lost_at = 1000\n[[pursuers]]\nlead = 1001", "pursuers[1].lead", "past lost_at"),
        ('[[pursuers]]\nname = "QUARRY"', "pursuers[1].name", "already the name"),
        ("[quarry]\n[[quarries]]", "quarries", "keep one of the two"),
        ("[[quarries]]\n[[quarries]]", "quarries[2].name", "already the name"),
        ("[quarry]\ndamage = 8", "quarry.damage", "must have dice"),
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


def test_a_character_sheet_is_read_as_it_is_written():
    sheet = 'strength = "18/76"\nwisdom = 9\nclimb = "85%"\ndamage = "2d4 + 1"\nlook = "thief"'
    runner = parse_scenario(f"{SPRINT}[quarry]\n{sheet}").start().setup.runners[0]
    assert (runner.strength, runner.climb, str(runner.damage)) == (18, 85, "2d4+1")


@pytest.mark.parametrize(
    ("dexterity", "reaction"),
    {1: -6, 2: -4, 3: -3, 4: -2, 5: -1, 6: 0, 15: 0, 16: 1, 18: 2, 20: 3, 23: 4, 24: 5}.items(),
)
def test_dexterity_takes_its_reaction_adjustment_off_initiative(dexterity, reaction):
    state = parse_scenario(f"{SPRINT}[quarry]\ninitiative = 1\ndexterity = {dexterity}").start()
    assert state.setup.runners[0].initiative == 1 - reaction


def test_every_error_comes_at_once():
    assert (
        len(
            errors(
                SPRINT + "rounds = 0\nlost_at = 9\n[quarry]\nlook = 3\n[[pursuers]]\nlead = 2000"
            )
        )
        == 3
    )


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
