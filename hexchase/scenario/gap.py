"""The scenario file of a Gap chase."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from hexchase.core.actions import fold
from hexchase.core.appearance import CharacterLook, HazardLook, Scenery
from hexchase.gap import setup as rules
from hexchase.gap.checks import DIFFICULTIES, Mechanics
from hexchase.gap.rulings import DISCOVERIES, DRS
from hexchase.gap.setup import (
    CLOSE,
    LONG,
    MOST_SKILLS,
    Consequence,
    Effect,
    GroupBand,
    SpeedState,
    step_names,
)
from hexchase.gap.state import GapState, start
from hexchase.scenario.fields import Flag, Name, Prose, ScenarioTable, keyed, many, whole, word
from hexchase.scenario.model import Scenario, placed, repeated_names
from hexchase.scenario.problems import Problem, if_readable
from hexchase.scenario.sheets import Look
from hexchase.scenario.text import shown

LONGEST_TRACK = 6
MOST_ROUNDS = 100
MOST_A_SIDE = 6


def _or_by_name(numbers: dict[str, int]) -> BeforeValidator:
    """Lets a word stand for its number. A number in quotes is left for `whole` to explain."""
    read_word = word(numbers).read
    return BeforeValidator(
        lambda value: read_word(value) if isinstance(value, str) and not value.isdigit() else value
    )


_EITHER = (
    ("quarry", "quarries"),
    ("pursuer", "pursuers"),
    ("pursuer", "hazard"),
    ("pursuers", "hazard"),
)
_DR_NAMES = {name.lower(): span[0] for name, span in DIFFICULTIES.items()}

Dr = Annotated[int, whole(DRS), _or_by_name(_DR_NAMES)]
Step = Annotated[int, whole(CLOSE, LONGEST_TRACK - 1), _or_by_name({"close": CLOSE, "long": LONG})]
Modifier = Annotated[int, whole(-30, 60)]


class Quarry(ScenarioTable):
    name: Name = "Quarry"
    modifier: Modifier = 3
    speed: Annotated[int, whole(0, 1000)] = 30
    reduced: Flag = False
    skills: Annotated[dict[str, Modifier], keyed()] = Field(default_factory=dict)
    look: Look = CharacterLook.ROGUE

    def creature(self) -> rules.Creature:
        pace = (
            SpeedState.ZERO
            if self.speed == 0
            else SpeedState.REDUCED
            if self.reduced
            else SpeedState.FULL
        )
        skills = tuple(self.skills.items())
        return rules.Creature(self.name, self.modifier, self.speed, pace, skills, self.look)


class Pursuer(Quarry):
    name: Name = "Pursuer"
    look: Look = CharacterLook.GUARD


class Hazard(ScenarioTable):
    name: Name = "the hazard"
    failure: Annotated[Effect, word(Effect)] = Effect.STEP
    consequence: Prose = ""
    look: Annotated[HazardLook, word(HazardLook)] = HazardLook.WATER

    def hazard(self) -> rules.Hazard:
        return rules.Hazard(self.name, Consequence(self.consequence, self.failure), self.look)


class LegTable(ScenarioTable):
    name: Name | None = None
    dr: Dr = 13
    skills: Annotated[tuple[Name, ...], many(0, MOST_SKILLS)] = ()
    failure: Annotated[Effect, word(Effect)] = Effect.NONE
    consequence: Prose = ""

    def leg(self) -> rules.Leg:
        name = self.name or (rules.OBSTACLE if self.skills else rules.OPEN_GROUND)
        return rules.Leg(name, self.dr, self.skills, Consequence(self.consequence, self.failure))


class Trials(ScenarioTable):
    die: Annotated[int, whole(2, 100)] = 20
    strong: Annotated[int, whole(1, 100)] = 5
    devastating: Annotated[int, whole(1, 100)] = 10


class Discovery(ScenarioTable):
    attempts: Annotated[int, whole(DISCOVERIES)] | None = None
    dr: Dr = 13
    restart: Step = LONG


class GapScenario(Scenario):
    system: str = "gap"
    gap: Step = CLOSE
    lost_at: Annotated[int, whole(LONG + 1, LONGEST_TRACK)] = 3
    edge_at: Annotated[int, whole(1, 1000)] = 5
    speed_zero_ends: Flag = True
    rounds: Annotated[int, whole(1, MOST_ROUNDS)] = MOST_ROUNDS
    scenery: Annotated[Scenery, word(Scenery)] = Scenery.TOWN
    group_band: Annotated[GroupBand, word(GroupBand)] = GroupBand.MIDDLE
    quarry: Quarry | None = None
    quarries: Annotated[tuple[Quarry, ...], many(1, MOST_A_SIDE)] | None = None
    pursuer: Pursuer | None = None
    pursuers: Annotated[tuple[Pursuer, ...], many(1, MOST_A_SIDE)] | None = None
    hazard: Hazard | None = None
    course: Annotated[tuple[LegTable, ...], many(1, MOST_ROUNDS)] = (LegTable(),)
    trials: Trials = Trials()
    discovery: Discovery | None = None

    @property
    def fleeing(self) -> tuple[Quarry, ...]:
        return self.quarries or (self.quarry or Quarry(),)

    @property
    def chasing(self) -> tuple[Pursuer, ...]:
        return () if self.hazard else self.pursuers or (self.pursuer or Pursuer(),)

    @property
    def trail(self) -> Discovery:
        """`discovery`, or its default."""
        return self.discovery or Discovery(attempts=0 if self.hazard else None)

    def start(self) -> GapState:
        setup = rules.Setup(
            tuple(table.creature() for table in self.fleeing),
            tuple(table.creature() for table in self.chasing),
            self.hazard.hazard() if self.hazard else None,
            tuple(table.leg() for table in self.course),
            self.lost_at,
            self.edge_at,
            self.speed_zero_ends,
            self.rounds,
            Mechanics(**dict(self.trials)),
            rules.Discovery(**dict(self.trail)),
            self.scenery,
            self.group_band,
        )
        return start(setup, self.gap)

    def filled(self) -> dict[str, Any]:
        complete = self.with_defaults(
            quarry=None if self.quarries else Quarry(),
            pursuer=None if self.pursuers or self.hazard else Pursuer(),
            discovery=self.trail,
        )
        course = tuple(table.but(name=table.leg().name) for table in self.course)
        return Scenario.filled(complete.but(course=course))

    def problems(self) -> Iterator[Problem]:
        for check in (self._sides, self._gap, self._restart, self._bands, self._skills):
            with if_readable():
                yield from check()

    def _sides(self) -> Iterator[Problem]:
        for first, second in _EITHER:
            if getattr(self, first) and getattr(self, second):
                table = f"[[{first}]]" if first == "pursuers" else f"[{first}]"
                yield Problem((second,), f"cannot stand beside {table}; keep one of the two")
        if self.hazard and self.trail.attempts != 0:
            yield Problem(("discovery",), "needs a pursuer: a hazard cannot pick up a trail")
        quarries = placed("quarries", self.quarries) or [(("quarry",), self.fleeing[0])]
        pursuers = placed("pursuers", self.pursuers) or [(("pursuer",), p) for p in self.chasing]
        yield from repeated_names([*quarries, *pursuers])

    def _gap(self) -> Iterator[Problem]:
        return self._on_the_track(("gap",), self.gap)

    def _restart(self) -> Iterator[Problem]:
        return self._on_the_track(("discovery", "restart"), self.trail.restart)

    def _on_the_track(self, path: tuple[str, ...], gap: int) -> Iterator[Problem]:
        if gap >= self.lost_at:
            last = f"{self.lost_at - 1} ({step_names(self.lost_at)[-2]})"
            yield Problem(path, f"is {gap}, which is already Lost; it can be from 1 to {last}")

    def _bands(self) -> Iterator[Problem]:
        if self.trials.devastating <= self.trials.strong:
            message = (
                f"is {self.trials.devastating}; it must be above strong ({self.trials.strong})"
            )
            yield Problem(("trials", "devastating"), message)

    def _skills(self) -> Iterator[Problem]:
        for i, leg in enumerate(self.course):
            with if_readable():
                typed = [fold(skill.replace("-", " ")) for skill in leg.skills]
                for n, skill in enumerate(leg.skills):
                    if typed[n] in typed[:n]:
                        yield Problem(("course", i, "skills"), f"has {shown(skill)} twice")


MODEL = GapScenario
