"""The examples in the README and the docs work, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from hexchase.ai.simulation import DEFAULT_NODES
from hexchase.cli.parser import build_parser
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.parties import read_party
from hexchase.scenario.reader import parse_scenario
from tests.cli.runner import hexchase
from tests.game.helpers import EXAMPLES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, *languages):
    return [code for tag, code in FENCED.findall(page.read_text("utf-8")) if tag in languages]


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


@every_page
def test_its_scenarios_load_and_its_python_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for text in blocks(page, "toml"):
        if "[[members]]" in text:
            Path("party.toml").write_text(text, "utf-8")
            assert read_party(Path("party.toml")).names
        elif re.search(r"(?m)^(map|system) +=", text):
            assert parse_scenario(text, page.name).start().outcome is None
        if file := re.match(r"# (\S+\.toml)\n", text):
            Path(file[1]).write_text(text, "utf-8")
    names = {}
    for code in blocks(page, "python"):
        if page.name != "architecture.md":  # its examples are parts of the source
            exec(code, names)
    session = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, names, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@every_page
def test_its_commands_exist(page):
    for code in blocks(page, "", "sh", "bash", "console"):
        for line in re.findall(r"(?m)^(?:\$ )?hexchase (.*)", code):
            options = build_parser().parse_args(shlex.split(line, comments=True))
            scenario = getattr(options, "scenario", None) or "meadow"
            assert scenario in shipped_names() or scenario.endswith(".toml")
        for module in re.findall(r"-m ((?:benchmarks|tools)\.\w+)", code):
            assert (ROOT / f"{module.replace('.', '/')}.py").is_file()


@every_page
def test_its_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", prose(target).lower())
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_every_command_and_option_is_documented():
    manual = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("commands.md", "network.md")
    )
    commands = re.findall(r"(?m)^    (\w+) ", hexchase("--help").out)
    assert "simulate" in commands
    for command in commands:
        assert f"`{command}" in manual
        for option in re.findall(r"\[(--[\w-]+)", hexchase(command, "--help").out):
            assert option in manual
    assert f"| `--nodes N` | {DEFAULT_NODES} |" in manual
    typed = hexchase("play", EXAMPLES["pursuit"], "--text", typed=["help"]).out.split("> help")[1]
    for word in re.findall(r"(?m)^  (\w+)", typed):
        assert f"`{word}" in manual


def test_every_key_of_a_hex_scenario_is_documented():
    page = ROOT / "docs" / "scenarios.md"
    filled = parse_scenario(blocks(page, "toml")[1]).filled()
    for table in (
        filled,
        filled["fugitives"][0],
        filled["pursuers"][0],
        filled["species"]["otter"],
    ):
        for key in table:
            assert re.search(rf"\| .*`\[*{key}\b", prose(page))
