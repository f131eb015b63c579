"""Saving over a file that somebody wrote keeps their comments and their spelling."""

import re

import pytest

from hexchase.scenario.drafts import written_data
from hexchase.scenario.reader import parse_scenario
from hexchase.scenario.writer import write_document

TEXT = '''\
# Top.
Name = "Pré"  # beside the name
Map = """
# . . . .
. . . . O
"""

# About Clover.
[[Fugitives]]
NAME = "Clover"  # the eldest
species = "Rabbit"
at = "b2"  # in the open
facing = "north-east"

# About Sorrel.
[[Fugitives]]
name = "Sorrel"
species = "rabbit"
at = "C2"
facing = "N"

# About Vix.
[[pursuers]]
name = "Vix"
species = "fox"
age = "Sub Adult"  # last year's cub

# The end.
'''
INLINE = """\
map = ["....O", "....."]
# Prey.
fugitives = [{ name = "Clover", species = "rabbit", at = "B2", facing = "N" }]
pursuers = { name = "Vix", species = "fox", at = "A1", facing = "S" }  # Hunter.
"""


def rewritten(change, text=TEXT):
    data = written_data(parse_scenario(text))
    change(data)
    written = write_document(data, text)
    assert written_data(parse_scenario(written)) == data
    return written


def test_no_change_gives_the_same_text():
    assert rewritten(lambda data: None) == TEXT


def test_a_value_changes_in_place():
    text = rewritten(lambda data: data["fugitives"][0].update(name="Zoë"))
    assert text == TEXT.replace('"Clover"', '"Zoë"')


def test_a_new_key_of_the_board_goes_above_the_animals():
    text = rewritten(lambda data: data.update(rounds=9))
    assert text.index("rounds = 9") < text.index("# About Clover.")


def test_an_animal_takes_only_its_own_comments_with_it():
    text = rewritten(lambda data: data["fugitives"].pop(0))
    assert "Clover" not in text
    assert all(words in text for words in ("# Top.", "# About Sorrel.", "# About Vix.", "The end"))


def test_a_new_animal_joins_its_side():
    tansy = {"name": "Tansy", "species": "rabbit", "at": "D2", "facing": "N"}
    text = rewritten(lambda data: data["fugitives"].append(tansy))
    assert text.index("Sorrel") < text.index("Tansy") < text.index("# About Vix.")


def test_a_new_map_keeps_the_comments_round_it():
    text = rewritten(lambda data: data.update(map=["##...", "....O"]))
    assert text == TEXT.replace("# . . . .", "# # . . .")


def test_windows_line_ends_lose_no_comment():
    assert rewritten(lambda data: None, TEXT.replace("\n", "\r\n")) == TEXT


def test_animals_written_on_one_line_can_be_changed():
    def change(data):
        data["fugitives"][0]["at"] = data["pursuers"][0]["at"] = "C1"

    text = rewritten(change, INLINE)
    assert "# Prey." in text
    assert "# Hunter." in text


@pytest.mark.parametrize("name", ['a "b" \\ c', "[[pursuers]]", "# 兎", "'''"])
def test_a_name_stays_plain_text(name):
    text = rewritten(lambda data: data.update(name=name, description=name))
    assert parse_scenario(text).name == name


SPRINT = """\
system = "sprint"
name = "Night"
quarry.name = "Magpie"  # Dotted.
chances = [
    { kind = "corner", round = 2 },  # Five Lanes.
    { kind = "wall", round = 5 },  # The river.
]

# Alone, so in single brackets.
[pursuers]
name = "Bram"
"""
OVERLAND = """\
system = "overland"
name = "Day"

# The thief.
[[quarries.members]]
name = "Wren"
[quarries.members.skills]
Climb = 6  # Roofs.

# The road.
[[tiles]]
terrain = "road"

[traps]
count = 1  # Rope.

# The wood.
[[tiles]]
terrain = "forest"
"""


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (SPRINT, lambda data: data["quarry"].update(strength=12)),
        (SPRINT, lambda data: data["quarry"].update(name="Jay", strength=12, running=True)),
        (SPRINT, lambda data: data["pursuers"].append({"name": "Odile"})),
        (SPRINT, lambda data: data["chances"][1].update(climb=70)),
        (SPRINT, lambda data: data["chances"].append({"kind": "trick", "round": 7})),
        (OVERLAND, lambda data: data["quarries"].update(progress=2)),
        (OVERLAND, lambda data: data["quarries"]["members"][0]["skills"].update(Swim=1)),
        (OVERLAND, lambda data: data["quarries"]["members"].insert(0, {"name": "Tobin"})),
        (OVERLAND, lambda data: data["tiles"].insert(1, {"terrain": "hill"})),
        (OVERLAND, lambda data: data["tiles"].reverse()),
        (OVERLAND, lambda data: data.update(weather=[{"kind": "rain"}])),
    ],
)
def test_no_way_of_writing_a_table_loses_a_comment(text, change):
    assert rewritten(lambda data: None, text) == text
    assert sorted(re.findall("#.*", rewritten(change, text))) == sorted(re.findall("#.*", text))
