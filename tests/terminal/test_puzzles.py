"""Puzzles, a typed line at a time."""

from hexchase.solo.puzzles.catalogue import puzzles
from hexchase.solo.record import load_record
from tests.cli.runner import hexchase
from tests.solo.puzzles.samples import DAWDLE, TEXT


def test_a_wrong_try_a_hint_and_the_answer():
    puzzle = next(each for each in puzzles() if each.turns == 1 and "twist" in each.solution[0])
    typed = "stay", "end", "", "hint", *puzzle.solution, "", "quit"
    done = hexchase("puzzle", puzzle.title.upper(), "--text", typed=typed)
    assert (done.status, done.err) == (0, "")
    wrong, right = done.out.split("Hint 1 of 3: This turn needs")
    assert "Not this time." in wrong
    assert f"Solved! {puzzle.why}" in right
    assert right.count("computed rating") == 1
    assert load_record().puzzles[puzzle.name].model_dump() == {
        "solved": True,
        "tries": 2,
        "hints": 1,
    }


def test_a_misspelt_name_is_told_the_nearest():
    name = puzzles()[0].name
    done = hexchase("puzzle", f"{name}x", "--text")
    assert (done.status, f'Did you mean "{name}"?' in done.err) == (1, True)


def test_mistakes_are_tried_again_after_a_game(tmp_path):
    (path := tmp_path / "lane.toml").write_text(TEXT)
    typed = "mistakes", *DAWDLE, "mistakes", "FFF", "next", "quit"
    out = hexchase("play", path, "--text", "--pursuers", "human", typed=typed, terminal=True).out
    assert "for when the game is over" in out
    assert out.index("Mistake 1 of 1") < out.index("Solved!") < out.index("That was the last.")
