import pytest

from hexchase.scenario.reader import parse_scenario, scenario_from
from tests.stories import errors, examples

GAP = 'system = "gap"\n'


def test_one_line_is_a_scenario():
    state = parse_scenario(GAP).start()
    assert (state.snapshot()["step"], state.snapshot()["dr"]) == ("Close", 13)
    assert [creature.modifier for creature in state.setup.creatures] == [3, 3]


@pytest.mark.parametrize(
    ("name", "dr"), [("easy", 10), ("Moderate", 13), ("HARD", 15), ("very-hard", 17)]
)
def test_a_dr_can_be_named(name, dr):
    assert parse_scenario(f'{GAP}[course]\ndr = "{name}"').start().snapshot()["dr"] == dr


@pytest.mark.parametrize(
    ("text", "field", "why"),
    [
        ('gap = "lnog"', "gap", "long"),
        ("gap = 3", "gap", "already Lost"),
        ("gap = true", "gap", "whole number"),
        ('[[course]]\ndr = "15"', "course[1].dr", "leave out the quotes"),
        ('[[course]]\nskills = ["Climb", "climb"]', "course[1].skills", "twice"),
        ('[[course]]\nfailure = "slow"', "course[1].failure", "slowed"),
        ("[pursuer]\n[hazard]", "hazard", "keep one of the two"),
        ("[[pursuers]]\n[hazard]", "hazard", "keep one of the two"),
        ("[quarry]\n[[quarries]]", "quarries", "keep one of the two"),
        ("[[pursuers]]\n[[pursuers]]", "pursuers[2].name", "already the name"),
        ("[hazard]\n[discovery]", "discovery", "needs a pursuer"),
        ("[discovery]\nrestart = 4", "discovery.restart", "already Lost"),
        ("[trials]\nstrong = 10", "trials.devastating", "above strong"),
        ('[quarry]\nname = "pursuer"', "pursuer.name", "already the name"),
    ],
)
def test_an_error_names_its_field_and_its_cause(text, field, why):
    [error] = errors(GAP + text)
    assert error.startswith(f"{field}: ")
    assert why in error


def test_the_manuals_examples_load_and_survive_being_written_out():
    scenarios = [parse_scenario(text) for text in examples("gap.md", "toml")]
    assert [len(scenario.start().setup.sides) for scenario in scenarios] == [2, 1]
    for scenario in scenarios:
        assert scenario_from(scenario.filled()).start() == scenario.start()


def test_the_manuals_program_runs(capsys):
    [program] = examples("gap.md", "python")
    exec(program, {})
    assert capsys.readouterr().out == "Long\n"
