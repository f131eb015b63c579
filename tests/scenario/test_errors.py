"""Each message has the file, the line, the field, the cause and the nearest valid word."""

import pytest

import hexchase
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import parse_scenario, read_scenario
from tests.game.helpers import EXAMPLES
from tests.scenario.samples import CLEAN, changed, errors_in

OWN = '\n[species.jackal]\nclass = "chaser"\n'

# What is changed, into what, then the line and field, and what the message must say.
FAULTS = [
    ("rounds", "roudns", "2: roudns", 'unknown key. Did you mean "rounds"?'),
    ("profession", "job", "14: fugitives[1].job", "unknown key. Allowed: "),
    ("spd = 3", 'age = "apex"', "18: fugitives[1].age", "unknown key"),
    ("target", "traget", "26: pursuers[1].traget", 'Did you mean "target"?'),
    ("rounds = 9", "rounds = 9\nRounds = 8", "3: rounds", "is given twice"),
    ("rounds = 9", "rounds = 0", "2: rounds", "from 1 to 500, not 0"),
    ("rounds = 9", "rounds = true", "2: rounds", "from 1 to 500, not true"),
    ("rounds = 9", "rounds = 2.5", "2: rounds", "from 1 to 500, not 2.5"),
    ("rounds = 9", 'rounds = "9"', "2: rounds", "leave out the quotes"),
    ("rounds = 9", "catches = 2", "2: catches", "from 1 to 1, the number of fugitives"),
    ("rounds = 9", 'goal = "survival"', "2: goal", 'Did you mean "survive"?'),
    ("rounds = 9", 'system = "sprnt"', "2: system", 'Did you mean "sprint"?'),
    ("rounds = 9", "description = 7", "2: description", "must be text in quotes, not 7"),
    ('["A1"]', '["D2"]', "3: last_ditch", "D2 is not an edge hex"),
    ('["A1"]', '["A9"]', "3: last_ditch", "A9 is off the board"),
    (". . # . . . . T . .", ". . # . .", "6: map[2]", "has 5 hexes where other rows have 10"),
    (". . # .", ". . # 0", "6: map[2]", '"0" at D2 is not a terrain. Did you mean "O"?'),
    ('"rabbit"', '"rabit"', "13: fugitives[1].species", 'Did you mean "rabbit"?'),
    ('"rabbit"', '"wolf"', "13: fugitives[1].species", '"wolf" is not a fugitive species'),
    ('"fox"', '"skunk"', "22: pursuers[1].species", '"skunk" is not a pursuer species'),
    ('"scout"', '"scoot"', "14: fugitives[1].profession", 'Did you mean "scout"?'),
    ('"D2"', '"K2"', "15: fugitives[1].at", "K2 is off the board, which runs from A1 to J4"),
    ('"D2"', '"A4"', "15: fugitives[1].at", "A4 is off the board"),
    ('"D2"', '"2D"', "15: fugitives[1].at", 'a column and a row, such as "D2"'),
    ('"D2"', '"F3"', "15: fugitives[1].at", "F3 is water"),
    ('"D2"', '"J1"', "15: fugitives[1].at", "no fugitive may start on one"),
    ('"A3"', '"J1"', "23: pursuers[1].at", "J1 is a refuge, where a chaser cannot stand"),
    ('"NE"', '"E"', "16: fugitives[1].facing", "Allowed: N, NE, SE, S, SW, NW"),
    ('at = "D2"\n', "", "11: fugitives[1].at", "is missing"),
    ('facing = "SE"\n', "", "20: pursuers[1].facing", 'give both "at" and "facing"'),
    ("allowance = 3", "allowance = 21", "17: fugitives[1].allowance", "from 1 to 20, not 21"),
    ("spd = 3", "spd = 12", "18: fugitives[1].spd", "from 0 to 11, not 12"),
    ("spd = 3", "hp = 0", "18: fugitives[1].hp", "from 1 to 999, not 0"),
    ("int = 2", "int = -1", "28: pursuers[1].int", "from 0 to 11, not -1"),
    ("int = 2", "int = 2\nuses_spent = 3", "29: pursuers[1].uses_spent", "0 to 2 (its INT)"),
    ("int = 2", "distance = 1", "28: pursuers[1].distance", "from 2 to 200"),
    ('"Vix"', '"clo ver"', "21: pursuers[1].name", "already the name of fugitives[1]"),
    ('"Vix"', '" "', "21: pursuers[1].name", "cannot be empty"),
    ('"sub-adult"', '"matur"', "25: pursuers[1].age", 'Did you mean "mature"?'),
    ('t = "Clover"', 't = "Clovr"', "26: pursuers[1].target", 'Did you mean "Clover"?'),
    ('t = "Clover"', 't = "Vix"', "26: pursuers[1].target", 'no fugitive called "Vix"'),
    ("int = 2", f'{OWN}traits = ["hovers"]', "31: species.jackal.traits", "not suit a chaser"),
    ("int = 2", OWN.replace("chaser", "chasser"), "30: species.jackal.class", '"chaser"?'),
]


@pytest.mark.parametrize(("old", "new", "place", "cause"), FAULTS)
def test_one_fault_gives_one_message(old, new, place, cause):
    [message] = errors_in(changed(old, new))
    assert message.startswith(f"field.toml, line {place}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ('"fox"', "fox", 22, "Words go in quotes"),
        ('"fox"', "\u201cfox\u201d", 22, "Use straight quotes"),
        ("[[pursuers]]\n", "", 20, "a [[heading]] is missing"),
    ],
)
def test_broken_toml_is_explained(old, new, line, advice):
    [message] = errors_in(changed(old, new))
    assert message.startswith(f"field.toml, line {line}: cannot read ")
    assert advice in message


def test_all_the_errors_come_at_once_in_the_order_of_their_lines():
    text = changed(
        *("rounds", "rouns", ". . # .", ". # .", '"D2"', '"Z9"', "spd = 3", "spd = 99"),
        *('"Vix"', '"Clover"', 't = "Clover"', 't = "Bob"'),
    )
    lines = [message.split(":")[0].split()[-1] for message in errors_in(text)]
    assert lines == ["2", "6", "15", "18", "21", "26"]


def test_a_pursuer_that_the_die_cannot_place():
    text = changed(CLEAN.split('"""')[1], "\n~ ~ ~ ~\n~ ~ ~ .\n", 'at = "A3"\nfacing = "SE"\n', "")
    [message] = errors_in(text)
    assert "the die cannot place Vix" in message


def test_another_system_must_say_which_it_is():
    [message] = errors_in('[quarry]\nname = "Thief"')
    assert "system: is missing" in message
    assert "pursuit, sprint, gap, overland" in message


@pytest.mark.parametrize("system", EXAMPLES)
def test_no_system_ignores_an_unknown_key(system):
    messages = errors_in(f'system = "{system}"\ndescriptoin = "A chase."')
    assert any(
        'line 2: descriptoin: unknown key. Did you mean "description"' in m for m in messages
    )


def test_a_message_quotes_the_file_as_plain_text():
    [message] = errors_in(changed("rounds", r'"\u001b[2J\n"'))
    assert message.isprintable()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "there is nothing in it"),
        (CLEAN.encode("utf-16"), "save the file again as UTF-8"),
        (changed("Vix", "Zoë").encode("cp1252"), "line 21: this is not UTF-8"),
        (b"a = " + b"[" * 5000, "too deeply nested"),
        (b"a." * 5000 + b"a = 1", "too deeply nested"),
    ],
    ids=["empty", "utf-16", "cp1252", "nested", "dotted"],
)
def test_a_file_that_is_no_scenario(content, cause, tmp_path):
    (tmp_path / "field.toml").write_bytes(content)
    with pytest.raises(hexchase.ScenarioError, match=f"field.toml.*{cause}"):
        hexchase.load(tmp_path / "field.toml")


def test_a_missing_scenario_or_a_folder(tmp_path):
    with pytest.raises(hexchase.ScenarioError, match='Did you mean "meadow"'):
        hexchase.load("medow")
    with pytest.raises(hexchase.ScenarioError, match="cannot be read"):
        hexchase.load(tmp_path)


def test_a_save_is_told_what_opens_it():
    with pytest.raises(ScenarioError, match='"hexchase resume" opens it'):
        parse_scenario('{\n  "game": "hexchase"}')


@pytest.mark.parametrize(
    "content",
    [
        b'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="hexagonal"></map>\n',
        b'{ "compressionlevel":-1,\n "orientation":"hexagonal", "layers":[] }',
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ],
    ids=["Tiled's XML", "Tiled's JSON", "a picture"],
)
def test_another_programs_file_is_told_that_it_is_no_scenario(tmp_path, content):
    (tmp_path / "map").write_bytes(content)
    with pytest.raises(ScenarioError, match="this is not a scenario") as caught:
        read_scenario(tmp_path / "map")
    assert "resume" not in str(caught.value)
