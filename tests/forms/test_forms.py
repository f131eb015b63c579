"""Setting up a sprint, a Gap chase or an overland chase in the window."""

import re
import tomllib
from random import Random

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland.terrain import Terrain
from hexchase.scenario import cast
from hexchase.scenario.drafts import draft_from, written_data
from hexchase.scenario.folders import locate
from hexchase.scenario.keys import KeyKind, keys_of
from hexchase.scenario.overland import route
from hexchase.scenario.reader import read_scenario
from hexchase.scenario.writer import write_document
from tests.forms.conftest import RANGERS, GameMaster, saved_party

EXAMPLES = {"sprint": "night-watch", "gap": "rooftops", "overland": "stolen-bell"}


@pytest.fixture
def copy_of(tmp_path):
    def copy(name):
        """With a comment above every table."""
        text = re.sub(r"(?m)^\[", "# Above.\n[", locate(name).read_text("utf-8"))
        (tmp_path / "copy.toml").write_text(f"# Mine.\n{text}", "utf-8")
        return tmp_path / "copy.toml"

    return copy


def test_a_three_tile_pursuit_of_a_bandit_is_under_way_within_20_clicks(master):
    saved_party(RANGERS.format(system="overland"))
    master.clicks("New chase", "Overland", "New", "Lay forest", "Lay hill", "Lay urban")
    master.fill_in("Name", "Black Jack")
    master.fill_in("Skills", "Survival +4, Climb 6")
    master.click("Party", nth=1)
    master.clicks("Bring in", "Start")
    master.click("Human", nth=1)
    master.click("Start")
    assert master.spent <= 20
    setup = master.screen.client.copy().start.setup
    assert [tile.terrain for tile in setup.tiles] == ["forest", "hill", "urban"]
    assert [member.name for member in setup.members] == ["Black Jack", "Ansa", "Hale"]
    assert setup.members[0].skills == (("Survival", 4), ("Climb", 6))


@pytest.mark.parametrize("system", ["sprint", "gap"])
def test_a_chase_on_foot_is_under_way_within_10_clicks(master, system, home):
    saved_party(RANGERS.format(system=system))
    master.clicks("New chase", system.title(), "New")
    master.fill_in("Name", "Black Jack")
    master.click("Party", nth=1)
    master.clicks("Bring in", "Start", "Start")
    assert master.spent <= 10
    scenario = master.screen.game.scenario
    assert cast.names(scenario, FUGITIVES) + cast.names(scenario, PURSUERS) == [
        "Black Jack",
        "Ansa",
        "Hale",
    ]
    master.clicks("Menu", "Leave")
    assert master.draft == scenario


def test_an_error_stands_beside_its_field_and_bars_the_start(master):
    master.edit(system="sprint")
    master.fill_in("Strength", "99")
    assert master.sees("Strength: must be a whole number from 1 to 25, not 99.")
    assert "Strength" in master.control("Start").why_not and master.control("Save").why_not
    assert master.draft.quarry is None  # the 9 on the way to 99 has left no mark
    master.fill_in("Strength", "18/76")
    assert master.draft.quarry.strength == 18
    assert not master.control("Start").why_not


def test_a_problem_between_fields_opens_what_hides_it(master):
    master.edit(system="sprint")
    master.click("More", nth=2)
    master.fill_in("Lost beyond, in feet", "20")
    assert master.sees("Feet behind: is 30, which is past")
    master.click("Undo")
    assert not master.control("Start").why_not


def test_saving_keeps_the_comments_and_changes_only_what_was_edited(master, copy_of):
    path = copy_of("stolen-bell")
    before = path.read_text("utf-8")
    master.edit(path)
    master.click("Tobin")
    master.click("Speed plus")
    master.click("Save")
    was = read_scenario("stolen-bell").quarries.members[1].speed
    assert (
        path.read_text("utf-8") == before.replace(f"= {was}  # He", f"= {was + 5}  # He") != before
    )


def test_a_lone_quarry_keeps_its_comments_when_another_joins(master, copy_of):
    path = copy_of("rooftops")
    master.edit(path)
    master.clicks("Add", "Save")
    assert '# Above.\n[[quarries]]\nname = "Wren"' in path.read_text("utf-8")
    assert cast.names(read_scenario(path), FUGITIVES) == ["Wren", "Wren 2"]


def test_unsaved_work_in_a_form_outlives_a_crash():
    with GameMaster() as first:
        first.edit(system="gap")
        first.fill_in("Title", "Through the Fair")
        first.app.screens.clear()
    with GameMaster() as second:
        second.clicks("Board editor", "Recover")
        assert (second.draft.system, second.draft.name) == ("gap", "Through the Fair")


def test_a_fork_is_laid_and_taken_up_again(master):
    master.edit(system="overland")
    master.clicks("Lay road", "Lay forest", "Lay road", "Pick Forest", "Fork")
    assert route.exits(master.draft) == [[1, 2], [3], [3], []]
    master.click("Lay swamp")
    assert route.exits(master.draft) == [[1, 2], [4], [3], [4], []]
    master.clicks("Remove the tile", "Remove the tile")
    assert route.names(master.draft) == ["Road 1", "Forest", "Road 3"]
    assert route.exits(master.draft) == [[1], [2], []]


def test_a_route_of_every_terrain_can_be_played_as_it_is_laid(master):
    master.edit(system="overland")
    master.clicks(*(f"Lay {terrain}" for terrain in Terrain))
    assert [tile.terrain for tile in master.draft.start().setup.tiles] == list(Terrain)
    assert not master.control("Start").why_not


def test_what_names_a_tile_follows_it(master):
    master.edit(locate("stolen-bell"))
    master.click("Pick Alder Wood")
    master.fill_in("Name", "Old Mine Wood")  # on the way, it has another tile's name
    assert master.draft.quarries.start == "Old Mine Wood"
    assert master.draft.tiles[2].next == ("Old Mine",)


def test_a_hazard_takes_the_pursuers_place(master):
    master.edit(locate("rooftops"))
    master.click("A hazard")
    assert master.draft.start().setup.hazard
    master.click("Creatures")
    assert not master.draft.start().setup.hazard


@pytest.mark.parametrize("system", EXAMPLES)
def test_every_key_can_be_reached_and_nothing_is_cut_at_the_largest_text(master, system):
    master.app.change_settings(text_size="largest")
    master.edit(locate(EXAMPLES[system]))
    form, seen = master.screen.form, set()
    for tab in ["The chase", "Tile 1"] if system == "overland" else [None]:
        tab and master.click(tab)
        for _ in range(3):
            cards = [(), ("tiles", 0), ("quarries",), ("pursuers",), *form.opened]
            form.opened |= {key: True for path in cards for key in (path, (path, "more"))}
            master.frame()
        assert master.app.ui.cut_short == []
        for scroll in [*master.app.controls.scrolls]:
            while scroll.offset < scroll.most:
                master.wheel(scroll.view.center, -4)
                assert master.app.ui.cut_short == []
        seen |= {*master.texts(), *master.labels()}
    model = type(master.draft)
    tables = [
        ((), model),
        *(
            ((name,), (key.item or key).table)
            for name, key in keys_of(model).items()
            if name in ("pursuers", "tiles")
        ),
    ]
    for path, table in tables:
        for name, key in keys_of(table).items():
            if key.kind is not KeyKind.TABLE and name not in (
                "system",
                "quarries",
                "pursuers",
                "tiles",
                "members",
            ):
                assert form.layout.label((*path, name)) in seen


AVOIDED = {"Back", "Open", "Save", "Save as", "New", "Start", "Party", "Scroll bar"}
TYPED = ["", "3", "-1", "Plain", "Wren", "Climb 3, Swim 2", "1, 2", "2d6", "兎"]


@pytest.mark.parametrize("system", EXAMPLES)
def test_whatever_is_done_the_file_reads_back(master, system, copy_of):
    master.edit(copy_of(EXAMPLES[system]))
    rng, document = Random(system), master.screen.document
    for _ in range(40):
        control = rng.choice([c for c in master.app.controls.declared if c.label not in AVOIDED])
        master.click(*control.name, settle=False)
        if master.app.controls.capture:
            master.press("backspace", settle=False)
            master.type(rng.choice(TYPED))
            master.press("enter", settle=False)
        text = write_document(written_data(document.draft), document.original)
        assert written_data(draft_from(tomllib.loads(text))) == written_data(document.draft)
        assert text.startswith("# Mine.")
    assert document.past
