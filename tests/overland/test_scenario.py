"""Overland scenario files."""

import re

import pytest

from hexchase.overland.terrain import FIGURES, SAMPLES
from hexchase.scenario.reader import parse_scenario
from tests.overland.helpers import overland
from tests.stories import errors, examples

[EXAMPLE] = examples("overland.md", "toml")


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def test_only_the_system_is_needed():
    assert parse_scenario('system = "overland"').start().legal_actions()


def test_words_and_names_may_be_typed_anyhow():
    typed = changed('"Swamp", "Ferry"', '" swamp", "FERRY"').replace(
        "Notice Shortcut", "notice_shortcut"
    )
    typed = typed.replace('"forest"', '"Forest"').replace("Survival = 12", "survival = 12")
    one, other = (parse_scenario(text).start() for text in (EXAMPLE, typed))
    assert one.setup.tiles == other.setup.tiles
    assert other.setup.members[1].bonus("Survival") == 12


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"forest"', '"forrest"', 'tiles[2].terrain: cannot be "forrest". Did you mean "forest"?'),
        (
            '"swamp"',
            '"planar"\nname = "Swamp"',
            "tiles[3]: needs progress, since planar tiles vary",
        ),
        ('"Swamp", "Ferry"', '"Fery"', 'no tile called "Fery". Did you mean "Ferry"?'),
        ('"Swamp", "Ferry"', '"Road"', "a map has no loops"),
        ('name = "Ferry"', 'name = "birch wood"', "another tile's name too"),
        ("Survival = 12", "Survivl = 12", 'no skill called "Survivl". Did you mean "Survival"?'),
        ('"Notice Shortcut"', '"Notice Shortcuts"', 'Did you mean "Notice Shortcut"?'),
        ('"Ranger"', '"smuggler"', "names must differ"),
        ("progress = 4", "progress = 16", "quarries.progress: must be below 16"),
        ('"Birch Wood"\nprogress = 4', '"Road"', "must start ahead of the pursuers"),
        ('start = "Birch Wood"', 'start = "Ferry"', "where the chase ends"),
        ("haven = true", "foul_weather = 2", "must be from 4 to 8"),
        ("[quarries]", 'must_catch = "Ranger"\n[quarries]', 'no quarry called "Ranger"'),
        ("[quarries]", 'destination = "Road"\n[quarries]', "no way leads from"),
        ("[quarries]", '[traps]\ndamage = "9d6"\n[quarries]', "the most is about 6d6"),
        ("hours = 2", 'hours = 2\n[[weather]]\nkind = "snow"\nhour = 4', "overlaps weather[1]"),
    ],
)
def test_a_fault_is_named(old, new, message):
    assert any(message in problem for problem in errors(changed(old, new)))


SHEET = {
    "skills": {"Stealth": 9, "Heal": 9, "Knowledge (local)": 6, "Craft (bows)": 7, "Profession": 4},
    "heals": "1D8 + 4",
}


@pytest.mark.parametrize(
    ("look", "drawn"), [("cleric", "cleric"), ("Sorcerer", "wizard"), ("paladin", "guard")]
)
def test_a_member_can_be_typed_from_a_character_sheet(look, drawn):
    member = overland([SHEET | {"look": look}]).setup.members[0]
    assert (member.look, member.heals.dice, member.heals.plus) == (drawn, (8,), 4)
    skills = ("Craft", "Profession (miner)", "Craft (traps)", "Knowledge (nature)")
    assert [member.bonus(skill) for skill in skills] == [7, 4, 0, 0]


@pytest.mark.parametrize("typed", ['"Knowledge (natrue)" = 1', "Stelth = 1", '"Carft (bows)" = 1'])
def test_a_misspelt_skill_is_still_caught(typed):
    assert "there is no skill called" in errors(changed("Survival = 12", typed))[0]


@pytest.mark.parametrize("typed", ['"lots"', '"0d6"', '"2d1"', '"10d6"', "-1", "true"])
def test_healing_that_cannot_be_rolled_is_refused(typed):
    assert "heals" in errors(changed("speed = 40", f"heals = {typed}"))[0]


def test_faults_come_all_at_once():
    assert len(errors(changed("speed = 40", "sped = 40").replace('"Swamp", ', '"Swomp", '))) == 2


def test_the_pages_program_prints_what_it_says(capsys):
    [program] = examples("overland.md", "python")
    exec(program)
    assert capsys.readouterr().out.split() == re.findall(r"# (\w+)", program)


def test_the_pages_tables_are_the_games(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "overland.md").read_text("utf-8")
    for terrain, (progress, grounds, most) in FIGURES.items():
        assert (
            f"| `{terrain}` | {progress} | {', '.join(g.words for g in grounds)} | {most} |" in page
        )
    for name, sample in SAMPLES.items():
        assert f"| {name} | {sample.skill} |" in page
