"""A save opens whole, or is refused with the cause and left as it is."""

import json
import sys
from dataclasses import replace

import pytest

from hexchase import Game, SaveError
from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.game.envelope import FORMAT, line_of, seal, unseal
from hexchase.game.players import Player
from hexchase.scenario.pursuit import PursuitScenario
from tests.game.helpers import BRAMBLE, small_game


@pytest.fixture
def game():
    game = small_game()
    for action in ("FF", "end", "F", "end"):
        game.play(action)
    return game


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(SaveError) as refused:
        Game.open(path)
    assert path.read_bytes() == before
    assert str(refused.value).startswith(f"{path}: ")
    return refused.value.cause


def forge(path, keys, value):
    """Change one value and mend the checksum, as anyone could."""
    data = holder = unseal(path)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    steps, _ = data.pop("steps"), data.pop("format")
    path.write_bytes(
        seal({key: line_of(part) for key, part in data.items()}, [*map(line_of, steps)])
    )


def test_a_save_holds_the_scenario_the_actions_with_their_log_and_the_position(path):
    data = json.loads(path.read_bytes())
    assert data["format"] == 2
    assert data["scenario"]["goal"] == "escape"  # which the file left out
    assert [step["action"] for step in data["steps"]] == ["FF", "end", "F", "end"]
    assert "F1" in data["steps"][0]["log"][0]["text"]
    assert data["position"]["animals"][0]["pose"] == "F1 NE"


def test_it_keeps_the_players_and_a_roll_that_is_awaited(tmp_path):
    players = {FUGITIVES: Player(name="Zoë"), PURSUERS: Player("hard", score=0.5)}
    game = small_game(BRAMBLE, 5, players=players, manual_dice=True, match_game=2)
    game.play("FL")
    game.save(tmp_path / "game.json")
    again = Game.open(tmp_path / "game.json")
    assert (again.players, again.seed, again.manual_dice, again.match_game) == (players, 5, True, 2)
    assert again.state.to_act == "chance"


def test_a_game_saved_just_before_a_roll_opens_just_after_it(tmp_path):
    game = small_game(BRAMBLE)
    game.step("FL")
    game.save(tmp_path / "game.json")
    game.roll_on()
    assert Game.open(tmp_path / "game.json").steps == game.steps


def test_a_save_after_an_undo_forgets_what_was_taken_back(game, path):
    game.undo(), game.undo()
    game.play("L")
    game.save(path)
    assert [step.action for step in Game.open(path).steps] == ["FF", "end", "L"]


def test_a_truncated_save(path):
    whole = path.read_bytes().rstrip()
    for length in [*range(1, 30), *range(30, len(whole), 97), len(whole) - 1]:
        path.write_bytes(whole[:length])
        assert refusal(path) == "the save is cut short or damaged"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"uses":3', b'"uses":2', "has been edited"),
        (b'"seed":1', b'"seed":2', "has been edited"),
        (b'"action":"FF"', b'"action":"F"', "has been edited"),
        (b'"format":2', b'"format":%d' % (FORMAT + 1), "a newer hexchase wrote this save"),
        (b'"format":2,', b"", "no format number"),
        (b'"hexchase"', b'"chess"', "not a hexchase save"),
    ],
)
def test_an_edited_or_newer_save(path, old, new, cause):
    path.write_bytes(path.read_bytes().replace(old, new))
    assert cause in refusal(path)


@pytest.mark.parametrize("content", [b"[]", b"name = 1", b"\x80\x04K\x01.", b"[" * 5000], ids=len)
def test_another_kind_of_file(path, content):
    path.write_bytes(content)
    assert refusal(path) == "this is not a hexchase save"


def test_a_scenario_in_place_of_a_save_is_sent_to_the_right_command(tmp_path):
    (tmp_path / "lane.toml").write_text('name = "Lane"')
    assert '"hexchase play" opens a scenario' in refusal(tmp_path / "lane.toml")


def test_an_empty_missing_or_huge_file(path):
    path.write_bytes(b"")
    assert refusal(path) == "the file is empty"
    with path.open("wb") as file:
        file.truncate(64 * 1024 * 1024 + 1)
    for unusable, cause in [(path, "64 MB"), (path.parent, "not a file"), ("no.json", "no such")]:
        with pytest.raises(SaveError, match=cause):
            Game.open(unusable)


def test_new_line_ends_and_indentation_do_no_harm(game, path):
    text = json.dumps(json.loads(path.read_bytes()), indent=4).replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert Game.open(path).states == game.states


@pytest.mark.parametrize(
    ("keys", "value", "cause"),
    [
        (("scenario",), "meadow", "the save is damaged: scenario"),
        (("scenario", "map"), "meadow.toml", "its scenario cannot be played"),
        (("scenario", "system"), "reader", "its scenario cannot be played: system"),
        (("players", "pursuers", "who"), "hexchase.ai.bots", "the save is damaged: players"),
        (("position", "animals", 0, "pose"), "F3 N", "its position is damaged"),
        (("position", "animals", 0, "uses"), -1, "its position is damaged"),
        (("position", "queue"), ["Nobody"], "its position is damaged"),
    ],
)
def test_a_mended_checksum_gets_nonsense_no_further(path, keys, value, cause):
    forge(path, keys, value)
    assert refusal(path).startswith(cause)


def test_opening_a_save_reads_no_other_file(game, path):
    forge(path, ("scenario", "name"), "../meadow.toml")
    Game.open(path)  # so that all is imported
    opened, watching = [], True
    sys.addaudithook(lambda event, args: watching and event == "open" and opened.append(args[0]))
    assert Game.open(path).state == game.state
    watching = False
    assert [*map(str, opened)] == [str(path)]


@pytest.fixture
def slower_animals(monkeypatch):
    """A later release, in which nobody may move more than one hex."""
    setup = PursuitScenario.setup

    def slowed(scenario):
        rules = setup(scenario)
        return replace(rules, animals=tuple(replace(each, allowance=1) for each in rules.animals))

    return lambda: monkeypatch.setattr(PursuitScenario, "setup", slowed)


def test_after_a_change_of_rules_play_resumes_from_the_stored_position(game, path, slower_animals):
    slower_animals()
    assert "FF" not in small_game().state.legal_actions()
    resumed = Game.open(path)
    assert resumed.state.snapshot() == game.state.snapshot()
    assert resumed.log_text() == game.log_text()

    resumed.play("R")
    resumed.save(path)
    again = Game.open(path)
    assert (again.state, again.log_text()) == (resumed.state, resumed.log_text())
    again.undo()
    assert again.state.snapshot() == game.state.snapshot()


def test_if_the_actions_now_lead_elsewhere_the_stored_position_wins(game, path):
    forge(path, ("steps", 2, "action"), "stay")
    assert Game.open(path).state == game.state


def test_a_start_that_the_rules_no_longer_give_is_kept(tmp_path):
    small_game().save(path := tmp_path / "game.json")
    forge(path, ("position", "animals", 0, "uses"), 1)
    game = Game.open(path)
    game.play("F")
    game.save(path)
    assert Game.open(path).states == game.states
