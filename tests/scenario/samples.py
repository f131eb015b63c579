"""A small clean scenario, and ways to read changed copies of it."""

import pytest

from hexchase import ScenarioError
from hexchase.scenario.reader import parse_scenario

CLEAN = '''\
name = "Test Field"
rounds = 9
last_ditch = ["A1"]
map = """
. . . . * . . . . O
. . # . . . . T . .
. . . . . ~ ~ . . .
- . . * . . . . . .
"""

[[fugitives]]
name = "Clover"
species = "rabbit"
profession = "scout"
at = "D2"
facing = "NE"
allowance = 3
spd = 3

[[pursuers]]
name = "Vix"
species = "fox"
at = "A3"
facing = "SE"
age = "sub-adult"
target = "Clover"
allowance = 5
int = 2
'''


def changed(*pairs, text=CLEAN):
    """The text with each old part replaced by the new one that follows it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def errors_in(text):
    with pytest.raises(ScenarioError) as refusal:
        parse_scenario(text, "field.toml")
    return str(refusal.value).splitlines()


def open_field(width=9, height=9, fugitives=1, pursuers=1, head=""):
    """Open ground with a refuge at the top left. The animals stand in column C and column E."""
    rows = ["O" + "." * (width - 1), *["." * width] * (height - 1)]
    lines = [head, 'map = """', *rows, '"""']
    for side, species, column, count in (
        ("fugitives", "rabbit", "C", fugitives),
        ("pursuers", "fox", "E", pursuers),
    ):
        for n in range(count):
            lines += [f"[[{side}]]", f'name = "{species} {n}"', f'species = "{species}"']
            lines += [f'at = "{column}{n % height + 1}"', 'facing = "N"']
    return "\n".join(lines)
