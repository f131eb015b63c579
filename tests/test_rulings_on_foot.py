"""Whatever a game master does to a sprint or a Gap chase, it stays a sound one."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from hexchase import Game, IllegalActionError
from hexchase.scenario.reader import scenario_from
from tests.game.helpers import play_on

THREE = [{"name": "Guard"}, {"name": "Guard 2"}, {"name": "Old Tom"}]
PARTY = [{"name": "Ann"}, {"name": "Bo"}]
PARTIES = [
    {"system": "sprint", "quarries": [{"hit_points": 9} | each for each in PARTY], "rounds": 9},
    {"system": "sprint", "quarries": PARTY, "pursuers": THREE, "lost_at": 300, "rounds": 9},
    {"system": "gap", "quarries": PARTY, "pursuers": THREE, "rounds": 6},
    {"system": "gap", "quarries": THREE, "hazard": {}, "speed_zero_ends": False, "rounds": 6},
]
OLD_SAVES = sorted(Path(__file__).parent.glob("kept/*/on-foot/*.json"))


def meddle(game, random):
    """One step of a random game, or a random ruling, which may come after the end."""
    state = game.state
    if state.outcome or random.random() < 0.2:
        ruling = random.choice(state.adjustables()).example(lambda some: random.choice(some[:30]))
        with suppress(IllegalActionError):
            game.play(ruling)
    elif state.check:
        game.play("roll " + " ".join(str(random.randint(1, sides)) for sides in state.dice))
    else:
        game.play(random.choice(state.legal_actions()[:1] * 6 + state.legal_actions()))


@pytest.mark.parametrize("source", ["night-watch", "poacher", "rising-tide", *PARTIES], ids=str)
def test_no_run_of_rulings_leaves_a_game_that_cannot_be_told_or_reopened(source, tmp_path):
    scenario = source if isinstance(source, str) else scenario_from(source)
    for seed in range(8):
        game, random = Game(scenario, seed=seed, manual_dice=True), Random(seed)
        for _ in range(60):
            meddle(game, random)
            state = game.state
            assert game.start.at(state.position) == state
            assert state.outcome or state.check or state.legal_actions()
            assert state.prompt() and state.describe() and state.diagram() and state.snapshot()
        state.offers()
        game.save(tmp_path / "game.json")
        reopened = Game.open(tmp_path / "game.json")
        assert (reopened.state, len(reopened.steps)) == (state, len(game.steps))


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
def test_a_game_saved_under_earlier_rules_opens_where_it_was_and_plays_on(path):
    written, game = json.loads(path.read_bytes()), Game.open(path)
    again = json.loads(game.encoded())
    assert [step["action"] for step in again["steps"]] == [s["action"] for s in written["steps"]]
    assert again["position"]["phase"]["kind"] == written["position"]["phase"]["kind"]
    assert again["result"] == written["result"]
    game.manual_dice = False
    game.roll_on()
    assert play_on(game, seed=1).state.outcome
