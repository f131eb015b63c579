"""list, check, render, generate and simulate."""

import json
import struct

import pytest

import hexchase as api
from hexchase.scenario.catalogue import shipped_names
from tests.cli.runner import hexchase
from tests.game.helpers import EXAMPLES
from tests.scenario.samples import CLEAN, changed


def test_list_has_every_scenario_and_its_system():
    rows = json.loads(hexchase("list", "--json").out)
    assert sorted(row["name"] for row in rows) == sorted(shipped_names())
    assert {(name, system) for system, name in EXAMPLES.items()} <= {
        (row["name"], row["system"]) for row in rows
    }
    assert all(name in hexchase("list").out for name in EXAMPLES.values())


def test_list_shows_a_players_text_as_it_is_and_skips_a_broken_file(home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "mine.toml").write_text(changed("Test Field", "[/red]:fox:"))
    (home / "boards" / "torn.toml").write_text("name = ")
    done = hexchase("list")
    assert (done.status, "[/red]:fox:" in done.out) == (0, True)
    assert "torn.toml is left out" in done.err


def test_every_listed_name_leads_to_its_own_board(home):
    (home / "boards").mkdir(parents=True)
    for name in ("Meadow", "-"):
        (home / "boards" / f"{name}.toml").write_text(CLEAN)
    for row in json.loads(hexchase("list", "--json").out)[-2:]:
        assert api.load(row["name"]) == api.load(row["path"])


def test_check_goes_through_every_file_and_fails_if_any_is_wrong(field, tmp_path):
    assert hexchase("check", field, "meadow") == (0, f"{field}: ok\nmeadow: ok\n", "")
    (wrong := tmp_path / "wrong.toml").write_text(changed("rounds", "rouns", "D2", "Z9"))
    with pytest.raises(api.ScenarioError) as refusal:
        api.load(wrong)
    assert hexchase("check", wrong, field) == (1, f"{field}: ok\n", f"{refusal.value}\n")


def test_check_warns_of_a_valid_board_that_is_no_contest(field):
    field.write_text(changed(". O", ". ."))
    done = hexchase("check", field)
    assert (done.status, "warning: No refuge can be reached" in done.out) == (0, True)


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_render_draws_every_system(name, tmp_path):
    assert hexchase("render", name, "-o", tmp_path / "é 1.png", "--width", 600).status == 0
    picture = (tmp_path / "é 1.png").read_bytes()
    assert struct.unpack(">4s12xI", picture[:20]) == (b"\x89PNG", 600)


def test_render_can_leave_the_tokens_out(field, tmp_path):
    def picture(text, *flags):
        field.write_text(text)
        hexchase("render", field, "-o", tmp_path / "a.png", "--width", 400, *flags)
        return (tmp_path / "a.png").read_bytes()

    moved = changed("D2", "E2")
    assert picture(CLEAN) != picture(moved)
    assert picture(CLEAN, "--no-tokens") == picture(moved, "--no-tokens")


def test_render_refuses_a_name_that_it_cannot_use(field, tmp_path):
    assert "must end in .png" in hexchase("render", field, "-o", field).err
    done = hexchase("render", field, "-o", tmp_path / "no" / "a.png", "--width", 200)
    assert (done.status, "cannot be written" in done.err) == (1, True)
    assert field.read_text() == CLEAN


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("hexchase.ai.pursuit.fair_chase.WORK", 0.05)


@pytest.mark.parametrize("chance", ["0", "100", "0.5", "even"])
def test_generate_takes_a_chance_in_percent(chance):
    done = hexchase("generate", "--chance", chance)
    assert (done.status, "from 1 to 99" in done.err) == (2, True)


def test_generate_saves_a_chase_that_is_then_played_by_name(tmp_path, hasty):
    order = "generate", "--seed", 5, "--size", "14x10", "--predator", "Barn Owl", "--fugitives", 2
    assert "hexchase play random-5" in hexchase(*order).out
    assert hexchase("check", "random-5").out == "random-5: ok\n"
    hexchase(*order, "-o", tmp_path / "again.toml")
    state = api.load(tmp_path / "again.toml")
    assert state == api.load("random-5")
    assert (state.setup.board.width, state.setup.board.height) == (14, 10)
    assert (len(state.setup.fugitives), state.setup.animals[-1].species) == (2, "barn-owl")


def test_generate_overwrites_nothing(field, hasty):
    done = hexchase("generate", "-o", field, "--pursuers", 2, "--chance", "70%")
    assert (done.status, "another file has that name" in done.err) == (1, True)
    assert field.read_text() == CLEAN


def simulate(name, *more):
    sides = "--fugitives", "random", "--pursuers", "random"
    return hexchase("simulate", name, "--games", 12, *sides, *more)


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_simulate_accounts_for_every_game(name):
    report = json.loads(simulate(name, "--json", "--jobs", 1).out)
    assert set(report["wins"]) == {"fugitives", "pursuers"}
    assert report["games"] == sum(report["wins"].values()) + report["draws"] == 12
    assert sum(report["endings"].values()) == 12


def test_simulate_depends_on_the_seed_and_not_on_the_jobs(field):
    alone = simulate(field, "--seed", 3, "--jobs", 1)
    assert simulate(field, "--seed", 3, "--jobs", 2) == alone
    assert simulate(field, "--seed", 4, "--jobs", 1) != alone
    assert all(part in alone.out for part in ("95% interval", "Rounds", "Endings", "speed-burst"))


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("simulate meadow --games 0", 2, "must be a whole number from 1"),
        ("simulate meadow --pursuers human", 2, "invalid choice"),
        ("simulate medow", 1, 'Did you mean "meadow"?'),
        ("play medow --text", 1, 'Did you mean "meadow"?'),
        ("generate --size 25", 2, "such as 25x13"),
        ("generate --size 201x13", 1, "to 200"),
        ("generate --predator rabbit", 1, "Allowed: fox"),
        ("resume --text", 1, "There is no autosave"),
        ("replay nothing.json --text", 1, "nothing.json: there is no such file"),
    ],
)
def test_a_wrong_command_is_told_why(line, status, cause):
    done = hexchase(*line.split())
    assert (done.status, done.out) == (status, "")
    assert cause in done.err
