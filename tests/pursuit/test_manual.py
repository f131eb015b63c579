"""The manual keeps up with the code. `python -m tools.make_manual` mends most failures here."""

import re

import pytest
from PIL import Image

from hexchase.pursuit.animals import PROFESSIONS, Trait
from hexchase.pursuit.tactics import TACTICS
from hexchase.scenario.reader import parse_scenario
from hexchase.ui.screens.rules.figures import figure
from tools.make_manual import DOCS, PAGES, pictures
from tools.manual_tables import refreshed

TEXTS = {page.stem: page.read_text(encoding="utf-8") for page in PAGES}


@pytest.mark.parametrize("name", TEXTS)
def test_the_tables_are_current(name):
    assert refreshed(TEXTS[name]) == TEXTS[name]


def test_a_stale_table_is_written_afresh():
    stale = TEXTS["species"].replace("| 17 |", "| 18 |")
    assert stale != TEXTS["species"] == refreshed(stale)


@pytest.mark.parametrize("name", TACTICS)
def test_each_tactic_has_a_section_and_is_played_in_its_picture(name):
    assert f"### {TACTICS[name].title}\n\n<!-- from the code: tactic {name} -->" in TEXTS["tactics"]
    assert name in [event.detail for event in figure(name).events if event.kind == "tactic"]


def test_every_trait_and_profession_is_explained():
    assert [trait for trait in Trait if f"| `{trait}` |" not in TEXTS["species"]] == []
    assert [name for name in PROFESSIONS if name not in TEXTS["species"]] == []


def test_each_picture_is_used_small_and_true_to_the_rules():
    used = {path for text in TEXTS.values() for path in re.findall(r"\((images/\S+)\)", text)}
    assert used == {str(path) for path, _, _ in pictures()}
    for path, width, facts in pictures():
        with Image.open(DOCS / path) as image:
            assert (image.width, image.info["Description"]) == (width, facts)
        assert (DOCS / path).stat().st_size < 40_000


def test_the_example_of_a_new_species_plays():
    (example,) = re.findall(r"```toml\n(.*?)```", TEXTS["species"], re.DOTALL)
    state = parse_scenario(example).start().apply("stay").apply("end")
    assert {"scramble", "spin about"} <= set(state.legal_actions())
