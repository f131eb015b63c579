import json

from hexchase.game.game import Game
from hexchase.scenario.writer import write_document
from tests.ai.duels import lane
from tests.cli.runner import hexchase


def written(scenario, tmp_path):
    (path := tmp_path / "lane.toml").write_text(write_document(scenario.filled()))
    return path


def test_solve_estimates_and_then_gives_the_chance(tmp_path):
    done = hexchase("solve", written(lane(spd=1), tmp_path))
    assert "This will take about 1 second" in done.err
    assert done.out.startswith("With perfect play Clover wins 100.0% and Vix 0.0%.")


def test_solve_takes_a_save_as_it_stands(tmp_path):
    game = Game(lane(spd=1, wits=1), seed=1)
    for step in "FFF", "end", "FFFFF":
        game.step(step)
    game.save(tmp_path / "game.json")
    facts = json.loads(hexchase("solve", tmp_path / "game.json", "--json").out)
    assert facts["chance"] == round(15 / 36, 3)
    assert facts["best"] == ["speed-burst"]
    assert facts["actions"]["pass"] == 0


def test_solve_says_why_a_board_is_beyond_it():
    done = hexchase("solve", "warren")
    assert (done.status, done.out) == (1, "")
    assert done.err.startswith("warren cannot be solved: only a duel")


def test_perfect_plays_in_the_terminal(tmp_path):
    sides = "--fugitives", "perfect", "--pursuers", "perfect"
    done = hexchase("play", written(lane(spd=1), tmp_path), "--text", *sides)
    assert "The fugitives win" in done.out


def test_perfect_says_once_that_it_plays_as_hard():
    done = hexchase("play", "warren", "--text", "--pursuers", "perfect", typed=["stay", "quit"])
    assert done.out.count("The perfect level plays as hard here") == 1
    done = hexchase("simulate", "rooftops", "--pursuers", "perfect", "--games", 1, "--jobs", 1)
    assert "plays as hard here" in done.err
    assert "against hard pursuers" in done.out
