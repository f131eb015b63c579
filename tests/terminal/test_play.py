"""The terminal game, a typed line at a time."""

import re

import pytest

from hexchase import Game
from hexchase.ai.analysis import Analysis
from hexchase.ai.verdict import Verdict
from hexchase.game.saved_games import saved_games
from hexchase.terminal.pursuit.shorthand import condense, expand
from tests.cli.runner import hexchase
from tests.game.helpers import BRAMBLE, EXAMPLES, play_randomly
from tests.scenario.samples import changed, open_field


def play(scenario, *typed, flags=(), terminal=False):
    order = "play", scenario, "--text", "--pursuers", "human", "--seed", 1, *flags
    done = hexchase(*order, typed=typed, terminal=terminal)
    assert (done.status, done.err) == (0, "")
    return re.sub("\x1b\\[[0-9;]*m", "", done.out)


def answer(scenario, *typed, **settings):
    """What is printed after the last line."""
    return re.split("(?m)^> ", play(scenario, *typed, **settings))[-2].partition("\n")[2]


def played():
    return [step.action for step in Game.open(saved_games()[0].path).steps]


def test_the_first_screen_has_the_board_and_every_legal_action(field):
    out = play(field)
    assert (
        "   A  B  C  D  E  F  G  H  I  J\n"
        "1  .!    .     *     .     .\n"
        "      .     .     .     .     O\n"
        "2  .     #     .     .     .\n"
        "      .    a:NE   .     T     .\n"
        "3 B:SE   .     .     ~     .\n"
    ) in out
    offered = out.partition("Clover to move")[2]
    assert all(action in offered for action in Game(field).state.legal_actions())


@pytest.mark.parametrize("name", EXAMPLES.values())
def test_looking_about_changes_nothing_in_any_system(name):
    looks = "help", "?", "tactics", "actions", "board", "board off", "describe", "log", "set"
    assert "Refused" not in play(name, *looks, "quit", "give up")
    assert Game.open(saved_games()[0].path).state == Game(name, seed=1).state


def test_a_hint_is_a_legal_action_with_a_reason_and_a_chance(field):
    hint = re.fullmatch(r"Hint: (.+?)\. .+ chance is (about )?\d+%\.\n", answer(field, "F", "hint"))
    assert hint[1] in Game(field).state.apply("F").legal_actions()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("FFFF", "its allowance is 3"),
        ("freeze", "no raptor is within 5"),
        ("udno", 'did you mean "undo"?'),
        ("undo", "nothing to take back"),
        ("go J4", "no move ends on J4"),
        ("go E2", "say which way to face: go E2 N or NE or SE"),
        ("go there", "name a hex"),
        ("review", "when the game is over"),
        ("practice maybe", "say on or off"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(field, typed, reason):
    assert reason in answer(field, typed)
    assert played() == []


@pytest.mark.parametrize("typed", ["FFL", " f f l ", "F2L", "go f1 n"])
def test_the_ways_to_type_a_move(field, typed):
    play(field, typed)
    assert played() == ["FFL"]


def test_enter_ends_a_turn_at_a_terminal_but_not_in_a_script(field):
    play(field, "", "F", "", terminal=True)
    assert played() == ["F", "end"]
    play(field, "", "F", "")
    assert played() == ["F"]


def test_odds_are_shown_before_a_move_is_made(field):
    field.write_text(BRAMBLE)
    assert "stopped at E1: 1/2 (50%)" in answer(field, "moves E1 N")
    assert answer(field, "odds FL").count("1/2 (50%)") == 2
    assert played() == []


def test_undo_stops_at_a_roll_until_practice_is_on(field):
    field.write_text(BRAMBLE)
    assert "undo stops at the last roll" in answer(field, "FL", "undo")
    play(field, "FL", "practice on", "undo", "L")
    assert played() == ["L"]


@pytest.mark.parametrize("faces", ["4", "roll 4", "Roll  4"])
def test_real_dice(field, faces):
    field.write_text(BRAMBLE)
    out = play(field, "FL", "7", faces, flags=["--manual-dice"])
    assert "Roll 1d6" in out
    assert "Refused: this roll needs a face from 1 to 6" in out
    assert played() == ["FL", "roll 4"]


def test_a_game_master_can_change_a_value_and_take_it_back():
    assert "123" in answer("fighter-and-thief", "set lead fighter 123", "describe")
    assert "123" not in answer("fighter-and-thief", "set lead fighter 123", "undo", "describe")


def test_a_rematch_is_a_new_game_beside_the_old(field):
    out = play(field, "give up", "rematch", "F", terminal=True)
    assert "Game over. The pursuers win." in out
    assert sorted(bool(game.result) for game in saved_games()) == [False, True]


def test_the_log_goes_to_a_new_file_only(field, tmp_path):
    out = play(field, "F", f'log "{tmp_path / "my log.txt"}"', f"log {field}", f"save {field}")
    assert "Clover runs one hex to E2" in (tmp_path / "my log.txt").read_text()
    assert out.count("Refused") == 2
    assert Game(field).state.to_act == "fugitives"


def test_names_stay_plain_text_on_a_terminal(field):
    field.write_text(changed("Clover", r"[red]x\u001b]0;y\u0007"))
    out = play(field, "F", terminal=True)
    assert "[red]x ]0;y runs one hex" in out
    assert "\x1b" not in out


def screens(out):
    """The last 24 lines at each prompt."""
    return ["\n".join(part.splitlines()[-23:]) for part in out.split("\n> ")[:-1]]


@pytest.fixture
def _small_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80"), monkeypatch.setenv("LINES", "24")


@pytest.mark.usefixtures("_small_terminal")
@pytest.mark.parametrize("name", ["meadow", "hedgerows", "warren", "stone-to-stone", "pack"])
def test_every_prompt_on_80_by_24_has_the_letters_both_sides_and_the_way_home(name):
    model = play_randomly(name, seed=1, steps=14)
    typed = [step.action for step in model.steps if step.by != "chance"][:-1]
    out = play(name, *typed, terminal=True)
    assert max(map(len, out.splitlines())) < 80
    assert len(screens(out)) > 3
    for screen in screens(out):
        board = re.search(r"(?ms)^ +(?:[A-Z]+ +){9,}[A-Z]+$(.*?)^[a-zA-Z]  ", screen)[1]
        assert re.search(r"[a-z]:[NS]|[a-zA-Z]\+[a-z]|[a-z]\+", board)
        assert re.search(r"[A-Z]:[NS]|\+[A-Z]", board)
        assert "O" in board


@pytest.mark.usefixtures("_small_terminal")
def test_a_large_board_leaves_out_what_lies_between_the_animals(field):
    field.write_text(changed("C1", "CV100", text=open_field(200, 200)))
    first, corner = screens(play(field, "board A1", terminal=True))
    assert ("a:N" in first, "B:N" in first) == (True, True)
    assert ("a:N" in corner, "B:N" in corner) == (False, True)


def test_each_animal_can_have_a_player_and_the_game_master_alone_rules():
    flags = "--seat", "thief=human:Ann", "--seat", "fighter=random", "--game-master"
    out = play("fighter-and-thief", "seat", "view", "set lead fighter 99", "view", flags=flags)
    assert "[Ann (Thief)]" in out
    assert "Fighter: random" in out
    assert "Refused: rulings are for the game master" in out
    assert "the seats are Thief" in hexchase("play", "fighter-and-thief", "--seat", "x=easy").err


def test_long_moves_are_listed_in_short():
    moves = ["stay", "FF", "FFF", "FFFF", "FFLF", "FFLFF", "FL", "FFFL"]
    assert condense(moves) == ["stay", "F2-4", "F2LF1-2", "FL", "F3L"]
    assert (expand("f2 l f10"), expand("hurry 2")) == ("FFL" + "F" * 10, "hurry 2")


@pytest.mark.parametrize(("chance", "written"), [(0.001, "1%"), (0.999, "99%"), (1.0, "100%")])
def test_only_a_certainty_is_written_as_one(field, monkeypatch, chance, written):
    best = Analysis(chance, action="F")
    monkeypatch.setattr("hexchase.terminal.reports.analyse", lambda *_: best)
    monkeypatch.setattr(
        "hexchase.terminal.review.verdicts_on", lambda _: [Verdict(0, "F", None, 0.5, chance)]
    )
    assert f"about {written}." in answer(field, "hint")
    assert f" {written}  F" in play(field, "F", "give up", "review", terminal=True)
