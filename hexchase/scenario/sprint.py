"""The scenario file of a sprint."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import fields
from typing import Annotated, Any

from pydantic import BeforeValidator

from hexchase.core.appearance import CharacterLook, Scenery
from hexchase.scenario.fields import Flag, Name, Prose, ScenarioTable, many, whole, word
from hexchase.scenario.limits import MOST_ROUNDS
from hexchase.scenario.model import Scenario, placed, repeated_names
from hexchase.scenario.problems import Problem, if_readable
from hexchase.scenario.sheets import Look, amount
from hexchase.sprint.position import RunnerState
from hexchase.sprint.setup import (
    FEET,
    FURTHEST,
    PERCENTAGES,
    WAYS,
    Corner,
    Opening,
    Runner,
    Setup,
    Trick,
    Wall,
)
from hexchase.sprint.stamina import Condition, Stamina
from hexchase.sprint.state import SprintState, start

MOST_A_SIDE = 6
MOST_CHANCES = 24
FURTHER_TO_LOSE = 5000
"""Far enough that a quarry who sprints from a running pursuer tires before it is lost."""

_KINDS: dict[str, type[Opening]] = {"corner": Corner, "wall": Wall, "trick": Trick}
OWN_KEYS = {"corner": ("ways",), "wall": ("climb", "follow"), "trick": ("result", "gain", "loss")}
_REACTION_STEPS = 2, 2, 3, 4, 5, 6, 16, 17, 19, 21, 24
"""The Dexterity scores at which the reaction adjustment rises by 1, from −6."""


def _as_on_a_sheet(pattern: str) -> BeforeValidator:
    """Lets a text stand for the number that the pattern finds in it."""

    def read(value: Any) -> Any:
        found = re.fullmatch(pattern, value.strip()) if isinstance(value, str) else None
        return int(found[1]) if found else value

    return BeforeValidator(read)


def _read_damage(given: Any) -> str:
    if not (damage := amount(given)).dice:
        raise ValueError(f'must have dice, such as "1d8+1", and {damage} has none')
    return str(damage)


Score = Annotated[int, whole(1, 25)]
Percentage = Annotated[int, whole(PERCENTAGES), _as_on_a_sheet("([0-9]{1,3}) ?%")]


class Character(ScenarioTable):
    """A whole character sheet is welcome on either side, though no rule reads some of it."""

    name: Name
    movement: Annotated[int, whole(1, 99)] = 12
    strength: Annotated[Score, _as_on_a_sheet("(18) ?/ ?[0-9]{2,3}")] = 10
    dexterity: Score | None = None
    constitution: Score = 10
    intelligence: Score | None = None
    wisdom: Score | None = None
    charisma: Score | None = None
    initiative: Annotated[int, whole(-10, 10)] = 0
    running: Flag = False
    endurance: Flag = False
    climb: Percentage | None = None
    armor_class: Annotated[int, whole(-10, 10)] = 10
    hit_points: Annotated[int, whole(1, 1000)] | None = None
    armed: Flag = True
    thac0: Annotated[int, whole(-10, 21)] = 20
    damage: Annotated[str, BeforeValidator(_read_damage)] = "1d8"
    condition: Annotated[Condition, word(Condition)] = Condition.FRESH

    def runner(self) -> Runner:
        values = {field.name: getattr(self, field.name) for field in fields(Runner)}
        values["initiative"] -= bisect_right(_REACTION_STEPS, self.dexterity or 10) - 6
        values["damage"] = amount(self.damage)
        return Runner(**values)

    def starting(self, lead: int) -> RunnerState:
        return RunnerState(lead, stamina=Stamina(condition=self.condition))


class Quarry(Character):
    name: Name = "Quarry"
    ahead: Annotated[int, whole(FEET)] = 0
    look: Look = CharacterLook.ROGUE


class Pursuer(Character):
    name: Name = "Pursuer"
    lead: Annotated[int, whole(1, FURTHEST)] = 30
    look: Look = CharacterLook.FIGHTER


class Chance(ScenarioTable):
    """One table serves all three kinds, so that a key of the wrong kind can be named as such."""

    kind: Annotated[str, word(_KINDS.keys(), {"free-form": "trick"})]
    round: Annotated[int, whole(1, MOST_ROUNDS)]
    name: Name | None = None
    ways: Annotated[int, whole(WAYS)] | None = None
    climb: Percentage | None = None
    follow: Percentage | None = None
    result: Prose | None = None
    gain: Annotated[int, whole(FEET)] | None = None
    loss: Annotated[int, whole(FEET)] | None = None

    def opening(self) -> Opening:
        given = {key: value for key, value in self if value is not None}
        own = {key: given[key] for key in OWN_KEYS[self.kind] if key in given}
        return _KINDS[self.kind](self.name or f"A {self.kind}", self.round, **own)

    def filled(self) -> dict[str, Any]:
        opening = self.opening()
        values = {key: getattr(opening, key) for key in ("kind", "round", "name")}
        values |= {key: getattr(opening, key) for key in OWN_KEYS[self.kind]}
        return {key: value for key, value in values.items() if value is not None}


class SprintScenario(Scenario):
    system: str = "sprint"
    rounds: Annotated[int, whole(1, MOST_ROUNDS)] = 100
    lost_at: Annotated[int, whole(1, FURTHEST + FURTHER_TO_LOSE)] | None = None
    evenly_matched: Annotated[int, whole(0, 99)] | None = None
    scenery: Annotated[Scenery, word(Scenery)] = Scenery.TOWN
    quarry: Quarry | None = None
    quarries: Annotated[tuple[Quarry, ...], many(1, MOST_A_SIDE)] | None = None
    pursuers: Annotated[tuple[Pursuer, ...], many(1, MOST_A_SIDE)] = (Pursuer(),)
    chances: Annotated[tuple[Chance, ...], many(0, MOST_CHANCES)] = ()

    @property
    def fugitives(self) -> tuple[Quarry, ...]:
        return self.quarries or (self.quarry or Quarry(),)

    @property
    def sight(self) -> int:
        """`lost_at`, or its default."""
        return self.lost_at or max(pursuer.lead for pursuer in self.pursuers) + FURTHER_TO_LOSE

    def start(self) -> SprintState:
        setup = Setup(
            tuple(table.runner() for table in (*self.fugitives, *self.pursuers)),
            tuple(chance.opening() for chance in self.chances),
            self.sight,
            self.rounds,
            self.evenly_matched,
            self.scenery,
        )
        hindmost = min(quarry.ahead for quarry in self.fugitives)
        ahead = [quarry.starting(quarry.ahead - hindmost) for quarry in self.fugitives]
        return start(setup, ahead, [pursuer.starting(pursuer.lead) for pursuer in self.pursuers])

    def filled(self) -> dict[str, Any]:
        complete = self if self.quarries else self.with_defaults(quarry=Quarry())
        chances = [chance.filled() for chance in self.chances]
        return Scenario.filled(complete) | {"lost_at": self.sight, "chances": chances}

    def problems(self) -> Iterator[Problem]:
        with if_readable():
            if self.quarry and self.quarries:
                yield Problem(("quarries",), "cannot stand beside [quarry]; keep one of the two")
        with if_readable():
            quarries = placed("quarries", self.quarries) or [(("quarry",), self.fugitives[0])]
            yield from repeated_names([*quarries, *placed("pursuers", self.pursuers)])
        with if_readable():
            for i, pursuer in enumerate(self.pursuers):
                with if_readable():
                    if self.lost_at and pursuer.lead > self.lost_at:
                        message = f"is {pursuer.lead}, which is past lost_at ({self.lost_at})"
                        yield Problem(("pursuers", i, "lead"), message)
        for i, chance in enumerate(self.chances):
            yield from self._chance_problems(i, chance)

    def _chance_problems(self, i: int, chance: Chance) -> Iterator[Problem]:
        with if_readable():
            if chance.round > self.rounds:
                message = f"is {chance.round}, but the chase ends after round {self.rounds}"
                yield Problem(("chances", i, "round"), message)
        for kind, keys in OWN_KEYS.items():
            for key in keys:
                with if_readable():
                    if kind != chance.kind and getattr(chance, key) is not None:
                        message = f"belongs to a {kind}, and this chance is a {chance.kind}"
                        yield Problem(("chances", i, key), message)


MODEL = SprintScenario
