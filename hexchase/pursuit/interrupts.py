"""Decisions and rolls that break into a turn, and must be settled before it goes on."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from hexchase.core.actions import Action
from hexchase.core.dice import Check, Roll
from hexchase.core.sides import CHANCE, Decider, Side
from hexchase.core.sums import Term
from hexchase.pursuit.actions import unknown_step
from hexchase.pursuit.checks import NO_BONUS, DiceRule, Opposed, rating
from hexchase.pursuit.position import WorkingPosition

KINDS: dict[str, type["Interrupt"]] = {}
"""Every kind of interrupt, by the name that saves know it by."""


@dataclass(frozen=True)
class Interrupt(ABC):
    """`who` decides or rolls. `other` is the animal that it concerns, or `who` again."""

    who: int
    other: int
    word: str = ""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind = kind
            KINDS[kind] = cls

    def decider(self, chase: WorkingPosition) -> Decider:
        return chase.animal(self.who).side

    @abstractmethod
    def prompt(self, chase: WorkingPosition) -> str: ...

    @abstractmethod
    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]: ...

    @abstractmethod
    def resolve(self, chase: WorkingPosition, step: Action) -> None: ...


class PendingCheck(Interrupt):
    """An interrupt that the dice settle."""

    purpose: ClassVar[str]
    """{0} and {1} stand for the two animals."""
    verdicts: ClassVar[tuple[str, ...]] = ("failure", "success")
    """What the log calls each result, in order from 0."""
    hoped_for: ClassVar[bool] = True
    """Whether `who` hopes for a result other than 0."""
    distinct: ClassVar[bool] = False

    @abstractmethod
    def rule(self, chase: WorkingPosition) -> DiceRule: ...

    @abstractmethod
    def take_effect(self, chase: WorkingPosition, result: int) -> None: ...

    def decider(self, chase: WorkingPosition) -> Decider:
        return CHANCE

    def prompt(self, chase: WorkingPosition) -> str:
        return self.purpose.format(chase.name(self.who), chase.name(self.other))

    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]:
        return ()

    def check(self, chase: WorkingPosition) -> Check:
        rule = self.rule(chase)
        side: Side | None = chase.animal(self.who).side if self.hoped_for else None
        return Check(self.prompt(chase), rule.dice, rule, side, self.distinct, rule.totals)

    def resolve(self, chase: WorkingPosition, step: Action) -> None:
        if not isinstance(step, Roll):
            raise unknown_step(step)
        rule = self.rule(chase)
        result = rule(step.faces)
        if chase.log is not None:
            verdict = f": {self.verdicts[result]}" if self.verdicts else ""
            text = f"{self.prompt(chase)}: {rule.show(step.faces)}{verdict}."
            chase.log.append(self.check(chase).event(step.faces, text, chase.name(self.who)))
        self.take_effect(chase, result)


class Contest(PendingCheck):
    """A d6 and a rating of `who`, against a d6 and a rating of `other`."""

    ratings: ClassVar[tuple[str, str]]
    modifier: ClassVar[Term] = NO_BONUS
    """What else `who` adds."""
    reading: ClassVar[type[Opposed]] = Opposed

    def rule(self, chase: WorkingPosition) -> Opposed:
        own, rival = self.ratings
        return self.reading(
            rating(chase.animal(self.who), own),
            rating(chase.animal(self.other), rival),
            self.modifier,
        )


def interrupt(chase: WorkingPosition, *pending: Interrupt) -> None:
    chase.interrupts = pending + chase.interrupts
