"""Little stories on foot: a sprint or a Gap chase, told one step at a time."""

import re
from pathlib import Path

import pytest

from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import parse_scenario, scenario_from


def sprint(*pursuers, quarry=None, **scenario):
    """A Thief, 30 feet ahead of a Fighter unless other pursuers are given."""
    behind = [{"name": "Fighter"} | pursuer for pursuer in pursuers or [{}]]
    runners = {"pursuers": behind}
    if "quarries" not in scenario:
        runners["quarry"] = {"name": "Thief"} | (quarry or {})
    return scenario_from({"system": "sprint"} | runners | scenario).start()


def gap(**scenario):
    return scenario_from({"system": "gap"} | scenario).start()


def play(state, *steps, log=None):
    """A number is the roll of one die."""
    for step in steps:
        state = state.apply(f"roll {step}" if isinstance(step, int) else step, log)
    return state


def told(state, *steps):
    log = []
    play(state, *steps, log=log)
    return [event.text for event in log]


def errors(text):
    with pytest.raises(ScenarioError) as refusal:
        parse_scenario(text)
    return [str(problem) for problem in refusal.value.problems]


def examples(page, language):
    text = (Path(__file__).parent.parent / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
