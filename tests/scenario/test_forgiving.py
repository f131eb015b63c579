"""Files as people write them give the same game as the clean file."""

import re

import pytest

import hexchase
from hexchase.core.files import shipped
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.reader import parse_scenario, read_scenario
from tests.scenario.samples import CLEAN, changed

MAP = CLEAN.split('"""')[1]

FORMS = {
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": changed("\n", "\r\n"),
    "old Mac line ends": changed("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "keys in any case": changed("species", "Species", "[[pursuers", "[[PURSUERS", "map", "MAP"),
    "keys with hyphens": changed("last_ditch", "Last-Ditch"),
    "words in any case": changed('"fox"', '"FOX"', '"scout"', '"Scout"', '"NE"', '"ne"'),
    "hexes in any case": changed('"D2"', '"d2"', '"A1"', '"a1"'),
    "map letters in any case": changed(MAP, MAP.lower()),
    "a Target in any case": changed('target = "Clover"', 'target = " CLOVER"'),
    "Sub Adult": changed("sub-adult", "Sub Adult"),
    "sub_adult": changed("sub-adult", "sub_adult"),
    "an en dash": changed("sub-adult", "sub–adult"),
    "compass words": changed('"NE"', '"north-east"', '"SE"', '"South East"'),
    "stray spaces": changed('"D2"', '" D 2 "', '"Vix"', '" Vix  "', '"rabbit"', '"rabbit "'),
    "spaces from a web page": changed(" = ", "\u00a0=\u202f", ". .", ".\u3000."),
    "an indented map": changed(MAP, MAP.replace("\n", "\n      ")),
    "tabs in the map": changed(MAP, MAP.replace(" ", "\t")),
    "no spaces in the map": changed(MAP, MAP.replace(" ", "")),
    "blank lines round the map": changed(MAP, f"\n \n{MAP}\n\t\n"),
    "the map as a list": changed(f'"""{MAP}"""', str(MAP.strip().splitlines())),
    "single brackets for one animal": changed("[[pursuers]]", "[pursuers]"),
    "one place with no brackets": changed('["A1"]', '"A1"'),
    "the system named": 'System = "Pursuit"\n' + CLEAN,
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_game(form, tmp_path):
    path = tmp_path / "field.toml"
    path.write_bytes(FORMS[form].encode())
    clean = parse_scenario(CLEAN)
    assert read_scenario(path).filled() == clean.filled()
    assert hexchase.load(path) == clean.start()


@pytest.mark.parametrize("name", shipped_names())
def test_every_system_forgives_the_same_things(name, tmp_path):
    text = (shipped("boards") / f"{name}.toml").read_text("utf-8")
    text = re.sub(r"(?m)^\w+(?= = )|^\[+\w+\]+$", lambda key: key[0].upper(), text)
    path = tmp_path / f"{name}.TOML"
    path.write_bytes(text.replace("\n", " \r\n").encode("utf-8-sig"))
    assert hexchase.load(path) == hexchase.load(name)


@pytest.mark.parametrize("name", ["Zoë d'Été", "Белка и Стрелка", "白うさぎ", "أرنب", "[b]Bold"])
def test_names_and_paths_may_be_in_any_script(name, tmp_path):
    path = tmp_path / f"{name} folder" / f"{name}.toml"
    path.parent.mkdir()
    path.write_text(changed("Clover", name), "utf-8")
    game = hexchase.Game(path, seed=1)
    game.play("F")
    game.save(path.with_suffix(".json"))
    animals = hexchase.Game.open(path.with_suffix(".json")).state.snapshot()["animals"]
    assert animals["Vix"]["target"] == name


def test_an_accent_typed_in_two_ways_is_one_name():
    text = changed('name = "Clover"', 'name = "Zoe\u0308"', '"Clover"', '"Zo\u00eb"')
    assert parse_scenario(text).start().snapshot()["animals"]["Vix"]["target"] == "Zo\u00eb"


def test_control_characters_never_leave_the_file():
    text = changed("Test Field", r"Red\u001b[31m\nand\u202e\u0007 rung")
    assert parse_scenario(text).name == "Red [31m and rung"


def test_a_shipped_name_may_be_typed_loosely():
    assert hexchase.load("Stone To Stone") == hexchase.load("stone-to-stone")
