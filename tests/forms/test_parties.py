"""A cast kept in a file of its own."""

import pytest

from hexchase.core.sides import FUGITIVES, PURSUERS, Side
from hexchase.game.game import Game
from hexchase.pursuit.grid import distance
from hexchase.scenario import cast
from hexchase.scenario.catalogue import shipped_names
from hexchase.scenario.parties import party_of, read_party, with_party
from hexchase.scenario.problems import ScenarioError
from hexchase.scenario.reader import read_scenario
from tests.cli.runner import hexchase
from tests.forms.conftest import RANGERS, saved_party

PROFESSIONS = {"Tansy": "fighter", "Sorrel": "scout", "Yarrow": "seer", "Bryony": "runner"}
RABBITS = 'system = "pursuit"\nside = "fugitives"\n' + "".join(
    f'[[members]]\nname = "{name}"\nspecies = "rabbit"\nprofession = "{profession}"\n'
    for name, profession in PROFESSIONS.items()
)


def professions(scenario):
    return {table.name: table.profession for table in scenario.fugitives}


def test_four_rabbits_go_on_a_map_in_three_clicks_and_the_save_needs_no_party(master, home):
    path = saved_party(RABBITS)
    master.click("New chase")
    master.spent = 0
    master.clicks(read_scenario("hedgerows").name, "Party", "Bring in")
    assert master.spent == 3 and master.sees("Tansy, Sorrel, Yarrow, Bryony")
    master.click("Start")
    master.screen.client.copy().save(home / "game.json")
    path.unlink()
    assert professions(Game.open(home / "game.json").scenario) == PROFESSIONS


def test_in_the_editor_it_is_three_clicks_and_one_undo(master):
    saved_party(RABBITS)
    master.edit()
    master.clicks("Animals", "Party", "Bring in")
    assert professions(master.draft) == PROFESSIONS and master.sees("No problems")
    master.click("Undo")
    assert [*professions(master.draft)] == ["Clover"]


def test_a_side_is_saved_in_the_window_and_can_flee_next_time(master):
    master.clicks("New chase", "Sprint", "The Night Watch", "Party", "Save the pursuers")
    master.type("The Watch")
    master.press("enter", "escape")
    master.clicks(read_scenario("long-road").name, "Party", "Flee", "Start")
    watch = cast.names(read_scenario("night-watch"), PURSUERS)
    assert cast.names(master.screen.game.scenario, FUGITIVES) == watch


@pytest.mark.parametrize("name", shipped_names())
def test_each_side_of_each_board_goes_through_a_file_and_back_unchanged(name):
    scenario = read_scenario(name)
    for side in (side for side in Side if cast.members(scenario, side)):
        own = scenario.filled().get(cast.list_path(scenario, side)[0])
        title = own["name"] if scenario.system == "overland" else "Ours"
        party = read_party(saved_party(party_of(scenario, side, title).text()))
        assert with_party(scenario, party).start() == scenario.start()


@pytest.mark.parametrize("name", ["meadow", "island", "three-fords", "warren"])
def test_newcomers_start_on_hexes_of_their_own_near_the_others(name):
    board = read_scenario(name)
    setup = with_party(board, read_party(saved_party(RABBITS))).setup()
    starts = [setup.animals[who].start for who in setup.fugitives]
    last = starts[len(board.fugitives) - 1]
    assert all(0 < distance(last, start) <= 2 for start in starts[len(board.fugitives) :])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"seer"', '"sear"', r'line 14: members\[3\].profession: .*Did you mean "seer"'),
        ('"Sorrel"', '"tansy"', r"line 8: members\[2\].name"),
        ('species = "rabbit"', 'species = "fox"', "not a fugitive species"),
        ("profession", "proffesion", 'Did you mean "profession"'),
        ('side = "fugitives"\n', "", "side: is missing"),
    ],
)
def test_a_fault_in_a_partys_file_is_named_with_its_line(old, new, words):
    with pytest.raises(ScenarioError, match=words):
        read_party(saved_party(RABBITS.replace(old, new)))


def test_the_command_line_saves_lists_checks_and_plays_a_party(tmp_path):
    assert hexchase("party", "stolen-bell", "pursuers", "Wardens").status == 0
    assert (
        "there is a party of that name" in hexchase("party", "meadow", "fugitives", "Wardens").err
    )
    assert "Ansa, Hale, Brother Odo" in hexchase("list", "--parties").out
    assert "ok" in hexchase("check", saved_party(RANGERS.format(system="gap"))).out
    save = tmp_path / "game.json"
    hexchase("play", "poacher", "--party", "quarries=rangers", "--text", "--save", save)
    assert cast.names(Game.open(save).scenario, FUGITIVES) == ["Ansa", "Hale"]
    assert "is a party for overland chases" in hexchase("play", "meadow", "--party", "wardens").err
    assert 'Did you mean "Wardens"' in hexchase("play", "meadow", "--party", "warden").err
