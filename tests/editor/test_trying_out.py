"""Test-play, "Is it fair?" and Random chase."""

import multiprocessing
import time

import pytest

from hexchase.ai.pursuit import fair_chase
from hexchase.ai.pursuit.fair_chase import FairChase
from hexchase.ai.simulation import simulate
from hexchase.core.sides import FUGITIVES
from hexchase.pursuit.grid import named_cell
from hexchase.scenario.generator import random_chase
from hexchase.scenario.reader import read_scenario
from hexchase.ui import places
from hexchase.ui.editor import edits, fairness
from hexchase.ui.editor.fairness import verdict
from tests.ai.duels import lane


def test_test_play_uses_the_unsaved_board_and_comes_back_to_it(user, home):
    user.stroke("D4", "C2")
    user.click("Test-play")
    user.click("Start")
    assert user.screen.game.state.snapshot()["animals"]["Clover"]["at"] == "C2"
    user.click("Menu")
    user.click("Leave")
    assert user.screen is user.editor
    assert not (home / "autosaves").exists()
    user.click("Undo")
    assert user.draft.fugitives[0].at == "D4"


def test_is_it_fair_shows_the_rate_its_interval_and_the_catches(user, monkeypatch):
    monkeypatch.setattr(fairness, "GAMES", 10)
    user.stroke("D4", "B5")
    for _ in range(3):
        user.click("SPD minus")
    user.click("Fairness")
    user.click("Players")
    user.click("Easy")
    expected = simulate(user.draft.start(), 10, "easy", "easy", nodes=user.app.ai_nodes, jobs=1)
    spots = [user.editor.board.camera.centre(cell) for cell in expected.catches]
    before = user.app.window.get_surface().copy()
    user.click("Is it fair?")
    while user.editor.editing.trial.running:
        time.sleep(0.05)
    user.settle()
    low, high = expected.interval(FUGITIVES)
    assert user.sees(f"Fugitives win {expected.rate(FUGITIVES):.0%}")
    assert user.sees(f"{low:.0%} to {high:.0%}")
    after = user.app.window.get_surface()
    assert any(before.get_at(spot) != after.get_at(spot) for spot in spots)
    user.stroke("B5", "B4")
    user.click("Fairness")
    assert user.sees("The board has changed since these games")


def test_is_it_fair_solves_a_duel_and_follows_its_animals(window):
    window.app.go(places.Editor(draft=lane(spd=0)))
    window.settle()
    editing = window.screen.editing
    window.click("Fairness")
    window.click("Is it fair?")
    editing.solving.job.future.result()
    window.settle()
    assert window.sees("Fugitives win 0.0%")
    # The fox gets as far as A4, which is where a run from A7 ends.
    by_hex = editing.solving.chances(editing.draft, 0)[1]
    assert (by_hex[named_cell("A6")], by_hex[named_cell("A7")]) == (1, 0)
    editing.document.edit(edits.placed(editing.draft, edits.Who(FUGITIVES, 0), named_cell("A4")))
    window.app.wake()
    window.settle()
    assert window.sees("Fugitives win 100.0%")
    editing.set("rounds", 9)
    window.app.wake()
    window.settle()
    assert window.sees("The board has changed since it was solved")


@pytest.mark.parametrize("level", ["Hard", "Perfect"])
def test_leaving_the_editor_ends_the_trial_and_its_processes(user, level):
    others = set(multiprocessing.active_children())
    user.click("Fairness")
    user.click("Players")
    user.click(level)
    user.click("Is it fair?", settle=False)
    user.click("Back")
    assert not user.editor.editing.is_trying
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize(
    ("wins", "games", "words"),
    [
        (100, 200, "A fair chase"),
        (3, 6, "Too early to tell"),
        (0, 20, "It favours the pursuers"),
        (180, 200, "It favours the fugitives"),
        (136, 200, "It leans to the fugitives"),
    ],
)
def test_the_verdict_waits_for_the_interval(wins, games, words):
    assert verdict(wins, games) == words


@pytest.fixture
def unfitted(monkeypatch):
    """Fitting takes seconds, and has tests of its own."""
    monkeypatch.setattr(fair_chase, "fitted", lambda data, chance, *_: FairChase(data, chance, 0))


def test_a_random_chase_is_played_straight_from_the_menu(window, unfitted):
    window.click("New chase")
    window.click("Random chase")
    window.fill_in("Seed", "12")
    window.click("Width minus")
    window.click("Chance % plus")
    assert window.sees("should win about 50%")
    window.click("Predator")
    window.click("Barn owl")
    window.click("Play")
    assert window.screen.game.scenario == random_chase(12, (24, 13), "barn-owl", chance=51)


def test_a_random_chase_is_saved_as_a_file(window, home, unfitted):
    window.click("New chase")
    window.click("Random chase")
    window.fill_in("Seed", "5")
    window.click("Save")
    window.press("enter")
    [saved] = (home / "boards").iterdir()
    assert read_scenario(saved).start() == random_chase(5).start()


def test_a_random_chase_is_a_start_for_the_editor(user, unfitted):
    user.click("Random")
    user.fill_in("Seed", "5")
    user.click("Edit")
    assert user.draft.map == random_chase(5).map
    assert user.sees("unsaved changes")


def test_the_present_position_opens_in_the_editor_and_back_returns_to_the_game(window):
    game = window.play("meadow")
    for _ in range(7):
        state = game.game.state
        game.client.submit(str(state.legal_actions()[-1 if state.uses[0] > 3 else 0]))
        window.settle()
    now = game.game.state
    window.click("Menu")
    window.click("Open in the editor")
    again = window.screen.document.draft.start()
    assert (again.poses, again.uses, again.hp) == (now.poses, now.uses, now.hp)
    assert again.setup.rounds == now.setup.rounds - now.round + 1 < now.setup.rounds
    window.click("Back")
    window.click("Discard")
    assert window.screen is game
