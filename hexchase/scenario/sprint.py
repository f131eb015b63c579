"""The scenario file of a sprint."""

from collections.abc import Iterator
from typing import Annotated, Any

from hexchase.core.appearance import CharacterLook, Scenery
from hexchase.scenario.fields import Flag, Name, Prose, ScenarioTable, many, whole, word
from hexchase.scenario.limits import MOST_ROUNDS
from hexchase.scenario.model import Scenario, repeated_names
from hexchase.scenario.problems import Problem, if_readable
from hexchase.sprint.openings import Corner, Opening, Trick, Wall
from hexchase.sprint.runners import Condition, Runner, RunnerState, Stamina
from hexchase.sprint.setup import Setup
from hexchase.sprint.state import SprintState, start

MOST_PURSUERS = 6
MOST_CHANCES = 24
FURTHEST = 100_000

_KINDS: dict[str, type[Opening]] = {"corner": Corner, "wall": Wall, "trick": Trick}
_OWN_KEYS = {"corner": ("ways",), "wall": ("climb", "follow"), "trick": ("result", "gain", "loss")}


class Quarry(ScenarioTable):
    name: Name = "Quarry"
    movement: Annotated[int, whole(1, 99)] = 12
    strength: Annotated[int, whole(1, 25)] = 10
    constitution: Annotated[int, whole(1, 25)] = 10
    initiative: Annotated[int, whole(-10, 10)] = 0
    running: Flag = False
    endurance: Flag = False
    condition: Annotated[Condition, word(Condition)] = Condition.FRESH
    look: Annotated[CharacterLook, word(CharacterLook)] = CharacterLook.ROGUE

    def runner(self) -> Runner:
        return Runner(**{key: value for key, value in self if key not in ("condition", "lead")})

    def progress(self, lead: int) -> RunnerState:
        return RunnerState(lead, stamina=Stamina(condition=self.condition))


class Pursuer(Quarry):
    name: Name = "Pursuer"
    lead: Annotated[int, whole(1, FURTHEST)] = 30
    armed: Flag = True
    look: Annotated[CharacterLook, word(CharacterLook)] = CharacterLook.FIGHTER


class Chance(ScenarioTable):
    """One table serves all three kinds, so that a key of the wrong kind can be named as such."""

    kind: Annotated[str, word(_KINDS.keys(), {"free-form": "trick"})]
    round: Annotated[int, whole(1, MOST_ROUNDS)]
    name: Name | None = None
    ways: Annotated[int, whole(2, 12)] | None = None
    climb: Annotated[int, whole(0, 100)] | None = None
    follow: Annotated[int, whole(0, 100)] | None = None
    result: Prose | None = None
    gain: Annotated[int, whole(0, FURTHEST)] | None = None
    loss: Annotated[int, whole(0, FURTHEST)] | None = None

    def opening(self) -> Opening:
        given = {key: value for key, value in self if value is not None}
        own = {key: given[key] for key in _OWN_KEYS[self.kind] if key in given}
        return _KINDS[self.kind](self.name or f"A {self.kind}", self.round, **own)

    def filled(self) -> dict[str, Any]:
        opening = self.opening()
        values = {key: getattr(opening, key) for key in ("kind", "round", "name")}
        values |= {key: getattr(opening, key) for key in _OWN_KEYS[self.kind]}
        return {key: value for key, value in values.items() if value is not None}


class SprintScenario(Scenario):
    system: str = "sprint"
    rounds: Annotated[int, whole(1, MOST_ROUNDS)] = 100
    lost_at: Annotated[int, whole(1, FURTHEST)] = 1000
    evenly_matched: Annotated[int, whole(0, 99)] | None = None
    scenery: Annotated[Scenery, word(Scenery)] = Scenery.TOWN
    quarry: Quarry = Quarry()
    pursuers: Annotated[tuple[Pursuer, ...], many(1, MOST_PURSUERS)] = (Pursuer(),)
    chances: Annotated[tuple[Chance, ...], many(0, MOST_CHANCES)] = ()

    def start(self) -> SprintState:
        setup = Setup(
            tuple(table.runner() for table in (self.quarry, *self.pursuers)),
            tuple(chance.opening() for chance in self.chances),
            self.lost_at,
            self.rounds,
            self.evenly_matched,
            self.scenery,
        )
        behind = (pursuer.progress(pursuer.lead) for pursuer in self.pursuers)
        return start(setup, [self.quarry.progress(0), *behind])

    def filled(self) -> dict[str, Any]:
        return super().filled() | {"chances": [chance.filled() for chance in self.chances]}

    def problems(self) -> Iterator[Problem]:
        with if_readable():
            pursuers = [(("pursuers", i), pursuer) for i, pursuer in enumerate(self.pursuers)]
            yield from repeated_names([(("quarry",), self.quarry), *pursuers])
        with if_readable():
            for i, pursuer in enumerate(self.pursuers):
                with if_readable():
                    if pursuer.lead > self.lost_at:
                        message = f"is {pursuer.lead}, which is past lost_at ({self.lost_at})"
                        yield Problem(("pursuers", i, "lead"), message)
        for i, chance in enumerate(self.chances):
            yield from self._chance_problems(i, chance)

    def _chance_problems(self, i: int, chance: Chance) -> Iterator[Problem]:
        with if_readable():
            if chance.round > self.rounds:
                message = f"is {chance.round}, but the chase ends after round {self.rounds}"
                yield Problem(("chances", i, "round"), message)
        for kind, keys in _OWN_KEYS.items():
            for key in keys:
                with if_readable():
                    if kind != chance.kind and getattr(chance, key) is not None:
                        message = f"belongs to a {kind}, and this chance is a {chance.kind}"
                        yield Problem(("chances", i, key), message)


MODEL = SprintScenario
