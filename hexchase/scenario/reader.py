"""Reading a scenario, with every error at once."""

import re
import tomllib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from io import BytesIO, TextIOWrapper
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from hexchase.scenario.fields import SALVAGE, Fault, word
from hexchase.scenario.folders import explain, locate, scenario_name
from hexchase.scenario.limits import LARGEST_FILE, LONGEST_NAME
from hexchase.scenario.lines import Lines
from hexchase.scenario.model import SYSTEMS, Scenario
from hexchase.scenario.problems import Problem, ScenarioError, if_readable
from hexchase.scenario.text import advice, plain, shown, word_key

T = TypeVar("T")

# Text pasted from a web page brings these, and TOML takes none of them for a space.
_WIDE_SPACES = re.compile(r"[^\S\x00-\x9f\u2028\u2029]")
# The TOML parser's time and memory grow with the square of a dotted key's parts.
_DEEP_KEY = re.compile(r"""(\.[ \t]*+([\w-]++|"([^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){120}""")
_NO_SCENARIO = Problem(
    (), "this is not a scenario: those are plain text in TOML, as the editor saves them"
)
_TOO_DEEP = Problem((), "a value is far too long or too deeply nested")


def _pursuit() -> type[Scenario]:
    from hexchase.scenario.pursuit import MODEL

    return MODEL


def _sprint() -> type[Scenario]:
    from hexchase.scenario.sprint import MODEL

    return MODEL


def _gap() -> type[Scenario]:
    from hexchase.scenario.gap import MODEL

    return MODEL


def _overland() -> type[Scenario]:
    from hexchase.scenario.overland import MODEL

    return MODEL


MODELS: dict[str, Callable[[], type[Scenario]]] = {
    "pursuit": _pursuit,
    "sprint": _sprint,
    "gap": _gap,
    "overland": _overland,
}
"""Each system is loaded only when a file of its own is read."""


class PartyFileError(ScenarioError):
    pass


def read_scenario(name_or_path: str | PathLike[str]) -> Scenario:
    """A file, or the name of a scenario in the catalogue."""
    path = locate(name_or_path)
    return parse_scenario(read_text(path), str(path))


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) <= LARGEST_FILE:
            return _WIDE_SPACES.sub(" ", TextIOWrapper(BytesIO(content), "utf-8-sig").read())
        problem = Problem((), "the file is larger than the limit of 1 MB")
    except OSError as error:
        problem = Problem((), f"cannot be read: {explain(error)}")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = Problem((), "this is not UTF-8 text; save the file again as UTF-8", line)
        if b"\0" in content and not content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            problem = _NO_SCENARIO
    raise ScenarioError(str(path), [problem])


def parse_scenario(text: str, source: str = "scenario") -> Scenario:
    return parse(text, source, scenario_from)


def parse(text: str, source: str, read: Callable[[dict[str, Any], str], T]) -> T:
    """What `read` makes of some TOML. Each problem that it finds is given its line."""
    if _DEEP_KEY.search(text):
        raise ScenarioError(source, [_TOO_DEEP])
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ScenarioError(source, [_syntax_problem(error, text)]) from None
    try:
        return read(data, source)
    except ScenarioError as error:
        lines = Lines(text)
        placed = [problem._replace(line=lines.of(problem.path)) for problem in error.problems]
        raise type(error)(source, sorted(placed, key=lambda p: p.line or 0)) from None


def scenario_from(data: dict[str, Any], source: str = "scenario") -> Scenario:
    """The scenario that plain data describes. With no `name`, it is named after `source`."""
    model, data = model_for(data, source)
    if "name" not in map(word_key, data) and (name := scenario_name(Path(source))[:LONGEST_NAME]):
        data["name"] = name
    try:
        scenario = model.model_validate(data)
    except ValidationError as error:
        problems = [*field_problems(error), *_remaining_problems(model, data)]
    else:
        if not (problems := list(scenario.problems())):
            return scenario
    raise ScenarioError(source, problems)


def model_for(
    data: dict[str, Any], source: str = "scenario"
) -> tuple[type[Scenario], dict[str, Any]]:
    """The model of the system that some data names, and the data with that name spelt out."""
    if not data:
        raise ScenarioError(source, [Problem((), "there is nothing in it")])
    keys = {word_key(key): key for key in data}
    if "members" in keys:
        raise PartyFileError(
            source, [Problem((), "this is a party, which joins a scenario but is not one")]
        )
    if not keys.keys() & {"system", "map", "fugitives"}:
        missing = f"is missing, and only a hex pursuit may leave it out. {advice('', SYSTEMS)}"
        raise ScenarioError(source, [Problem(("system",), missing)])
    try:
        system = word(MODELS.keys()).read(data.get(keys.get("system", ""), SYSTEMS[0]))
    except ValueError as error:
        raise ScenarioError(source, [Problem(("system",), str(error))]) from None
    return MODELS[system](), data | {keys.get("system", "system"): system}


def field_problems(error: ValidationError) -> list[Problem]:
    return [*map(_field_problem, error.errors())]


def _remaining_problems(model: type[Scenario], data: dict[str, Any]) -> Iterator[Problem]:
    """The problems across those fields that could be read."""
    try:
        with if_readable():
            yield from model.model_validate(data, context=SALVAGE).problems()
    except ValidationError:
        return


def _field_problem(error: ErrorDetails) -> Problem:
    if isinstance(error["input"], Fault):
        message = error["input"].message
    elif error["type"] == "missing":
        message = "is missing"
    elif error["type"] == "value_error":
        message = str(error["ctx"]["error"])
    else:
        message = f"{error['msg'].replace('Input should', 'must')}, not {shown(error['input'])}"
    return Problem(error["loc"], message)


def _syntax_problem(error: Exception, text: str) -> Problem:
    if not isinstance(error, tomllib.TOMLDecodeError):
        return _TOO_DEEP
    if text.lstrip().startswith(("{", "<")):
        saved = Problem((), 'this is a saved game, not a scenario: "hexchase resume" opens it')
        return saved if re.search(r'"game"\s*:\s*"hexchase"', text) else _NO_SCENARIO
    place = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", str(error))
    cause = plain(place[1] if place else str(error))[:200]
    lines = text.rstrip().split("\n")
    number = min(int(place[2]) if place and place[2] else len(lines), len(lines))
    line = lines[number - 1]
    if re.search("[\u2018\u2019\u201c\u201d]", line) and not cause.startswith("Cannot"):
        cause += '. Use straight quotes ("), not curly ones'
    elif cause == "Invalid value":
        cause += '. Words go in quotes, as in species = "fox"; true and false are in lower case'
    elif cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause += ". A key is given twice, or a [[heading]] is missing or has single brackets"
    return Problem((), f"cannot read {shown(line)} as TOML: {cause}", number)
