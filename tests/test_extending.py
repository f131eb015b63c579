"""The recipes of docs/architecture.md work."""

import json
from dataclasses import dataclass, replace

import hexchase
from hexchase.ai.system_ai import SystemAI
from hexchase.ai.systems import LOADERS, system_ai
from hexchase.core.actions import Action
from hexchase.core.positioned import Positioned
from hexchase.core.sides import FUGITIVES, PURSUERS, Actor, Outcome
from hexchase.pursuit import bestiary, tactics
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.state import start
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.tactic import Tactic, Timing
from hexchase.scenario import reader
from hexchase.scenario.model import Scenario
from tests.cli.runner import hexchase as command
from tests.pursuit.story import chase, fox, rabbit
from tests.test_docs import ROOT, blocks

PAGE = ROOT / "docs" / "architecture.md"


def test_a_new_tactic_is_offered_refused_played_and_found_by_the_ai(monkeypatch, request):
    names = {}
    exec(blocks(PAGE, "python")[0], names)
    monkeypatch.setitem(tactics.TACTICS, "thump", names["Thump"]())
    request.addfinalizer(abilities.cache_clear)

    assert "no pursuer is adjacent" in chase(rabbit("H8"), fox("H11")).refusal("thump")
    # Walled in, with one use, the rabbit outlasts the round only if the fox loses its turn.
    walls = {"water": "H7 G8 I8 G9 I9", "goal": "survive", "rounds": 1}
    story = chase(rabbit("H8", spd=1), fox("H9"), **walls)
    assert hexchase.bot("normal", seed=1).choose(story.state) == "thump"
    assert story.play("thump", "stay").winner == "fugitives"


def test_a_tactic_that_can_never_be_played_changes_no_evaluation(monkeypatch, request):
    class Never(Tactic):
        name = title = "never"
        timing, gate = Timing.EITHER, Gate()

        def objection(self, chase, who):
            return "never"

        def perform(self, chase, who, argument):
            raise AssertionError

    monkeypatch.setitem(tactics.TACTICS, "never", Never())
    request.addfinalizer(abilities.cache_clear)
    plain = chase(rabbit("H12"), fox("H17"), refuge="H1").state
    pupils = tuple(replace(animal, taught=("never",)) for animal in plain.setup.animals)
    taught = start(replace(plain.setup, animals=pupils))
    assert "never" in [offer.name for offer in taught.offers()]
    values = [system_ai("pursuit").evaluator(state)(state) for state in (plain, taught)]
    assert 0 < values[0] == values[1] < 1


def test_a_new_species_has_the_tactics_of_its_class_and_traits(monkeypatch, tmp_path, request):
    shipped = (ROOT / "assets" / "bestiary.toml").read_text("utf-8")
    (tmp_path / "bestiary.toml").write_text(shipped + blocks(PAGE, "toml")[0], "utf-8")
    monkeypatch.setattr(bestiary, "shipped", lambda _: tmp_path)
    bestiary.bestiary.cache_clear()
    request.addfinalizer(bestiary.bestiary.cache_clear)

    story = chase(rabbit("H8"), fox("H12", species="jackal")).wait()
    assert {"worry", "bash"} <= {offer.name for offer in story.offers()}


@dataclass(frozen=True)
class Stones:
    left: int
    turn: int


class Nim(Positioned):
    """Take one stone or two. Whoever takes the last wins."""

    system = "nim"
    check = None
    actors = (Actor("First", FUGITIVES), Actor("Second", PURSUERS))

    @property
    def actor(self):
        return self.position.turn % 2

    def decider_or_outcome(self):
        mover, other = (PURSUERS, FUGITIVES) if self.position.turn % 2 else (FUGITIVES, PURSUERS)
        return mover if self.position.left else Outcome(other, "The last stone is gone.", "stones")

    def validate(self, position):
        return None if 0 <= position.left <= self.setup else "there are not so many stones"

    def legal_actions(self):
        return [Action("1"), Action("2")][: self.position.left]

    def advance(self, step, log=None):
        return self.moved_to(Stones(self.position.left - int(step), self.position.turn + 1))

    def snapshot(self):
        return {"round": self.position.turn // 2 + 1}

    def prompt(self):
        return f"{self.position.left} stones are left"

    def describe(self):
        return [self.prompt()]

    diagram = describe


class NimScenario(Scenario):
    stones: int

    def start(self):
        return Nim(self.stones, Stones(self.stones, 0))


class NimAI(SystemAI):
    def evaluator(self, state):
        return lambda later: 0.5


def test_a_new_rule_set_gets_files_saves_the_terminal_and_the_ai(monkeypatch, tmp_path):
    monkeypatch.setitem(reader.MODELS, "nim", lambda: NimScenario)
    monkeypatch.setitem(LOADERS, "nim", NimAI)
    file = tmp_path / "nim.toml"
    file.write_text('system = "nim"\nstones = 7\n')

    game = hexchase.Game(file)
    game.play("2")
    game.save(tmp_path / "nim.json")
    assert hexchase.Game.open(tmp_path / "nim.json").state.position == Stones(5, 1)
    played = command("play", file, "--text", "--pursuers", "hard", typed=["2", "1"])
    assert "The last stone is gone." in played.out
    # Seven is no multiple of three, so the first player can always win.
    levels = ["--fugitives", "hard", "--pursuers", "hard"]
    report = command("simulate", file, "--games", 5, "--jobs", 1, "--json", *levels)
    assert json.loads(report.out)["wins"]["fugitives"] == 5
