"""The sprint behind the game interface."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, Self

from hexchase.core.actions import Action, GiveUp, IllegalActionError, fold
from hexchase.core.dice import Check, Faces, Roll
from hexchase.core.events import Log
from hexchase.core.positioned import Positioned
from hexchase.core.preview import odds_text
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.core.settling import chance_tree
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Actor, Decider, Outcome
from hexchase.core.state import Offer
from hexchase.sprint import endings, rules, rulings, slipping
from hexchase.sprint.checks import side_of
from hexchase.sprint.position import (
    Choosing,
    Climb,
    ConstitutionCheck,
    Guess,
    Initiative,
    Over,
    Position,
    RunningBonus,
    Slipping,
    StrengthCheck,
)
from hexchase.sprint.runners import Gait, RunnerState, Stamina
from hexchase.sprint.setup import FAR, QUARRY, Setup
from hexchase.sprint.text import describe, diagram, gait_text, snapshot
from hexchase.sprint.validate import validate


class Go(Action):
    gait: Gait

    def __new__(cls, gait: Gait) -> Self:
        action = super().__new__(cls, gait)
        action.gait = gait
        return action


class Slip(Action):
    """Written "slip corner", or "slip corner 2" for the second corner of a round."""

    opening: int

    def __new__(cls, opening: int, kind: str, nth: int) -> Self:
        action = super().__new__(cls, f"slip {kind}" if nth == 1 else f"slip {kind} {nth}")
        action.opening = opening
        return action


class SlipOdds(NamedTuple):
    """The chances that an attempt sets any pursuer back, and that it ends the chase either way."""

    works: Fraction
    away: Fraction
    caught: Fraction


class SprintState(Positioned[Setup, Position]):
    __slots__ = ()

    system = "sprint"

    def decider_or_outcome(self) -> Decider | Outcome:
        phase = self.position.phase
        if isinstance(phase, Choosing):
            return side_of(phase.runner)
        return phase.outcome if isinstance(phase, Over) else CHANCE

    @property
    def actors(self) -> list[Actor]:
        return [Actor(each.name, side_of(who)) for who, each in enumerate(self.setup.runners)]

    @property
    def actor(self) -> int | None:
        phase = self.position.phase
        return phase.runner if isinstance(phase, Choosing) else None

    def validate(self, position: Position) -> str | None:
        return validate(self.setup, position)

    def legal_actions(self) -> list[Action]:
        position = self.position
        if not isinstance(position.phase, Choosing):
            return []
        gaits = _goes(position.runners[position.phase.runner].stamina.gaits)
        return [*gaits, *(self.attempts() if position.phase.runner == QUARRY else ())]

    def attempts(self) -> tuple[Slip, ...]:
        """The chances to slip away that this round still holds."""
        found, kinds = [], []
        for number, opening in enumerate(self.setup.openings):
            if opening.round == self.position.round:
                kinds.append(opening.kind)
                if number not in self.position.tried:
                    found.append(Slip(number, opening.kind, kinds.count(opening.kind)))
        return tuple(found)

    @property
    def check(self) -> Check | None:
        phase = self.position.phase
        if isinstance(phase, Choosing | Over):
            return None
        if isinstance(phase, Slipping):
            return slipping.check_for(self.setup, self.position, phase)
        return rules.check_for(self.setup, self.position, phase)

    def advance(self, step: Action, log: Log = None) -> Self:
        setup, position = self.setup, self.position
        match step, position.phase:
            case Go(gait=gait), Choosing(runner):
                position = rules.choose_gait(setup, position, runner, gait, log)
            case Roll(faces=faces), _:
                position = self._rolled(faces, log)
            case Slip(opening=opening), _:
                position = slipping.attempt(setup, position, opening, log)
            case Ruling() as ruling, _:
                position = rulings.rule(setup, position, ruling, log)
            case GiveUp(side=side), _:
                position = endings.give_up(setup, position, side, log)
            case _:
                raise IllegalActionError(self.objection(step))
        return self.moved_to(position)

    def _rolled(self, faces: Faces, log: Log) -> Position:
        setup, position = self.setup, self.position
        match phase := position.phase:
            case StrengthCheck():
                return rules.roll_strength(setup, position, phase, faces, log)
            case RunningBonus():
                return rules.roll_running(setup, position, phase, faces, log)
            case ConstitutionCheck():
                return rules.roll_constitution(setup, position, phase, faces, log)
            case Initiative():
                return slipping.roll_initiative(setup, position, phase, faces, log)
            case Guess():
                return slipping.roll_guess(setup, position, phase, faces, log)
        assert isinstance(phase, Climb)
        return slipping.roll_climb(setup, position, phase, faces, log)

    def adjustables(self) -> Sequence[Adjustable]:
        return () if self.outcome else rulings.adjustables(self.setup, self.position)

    def offers(self) -> Sequence[Offer]:
        offers = []
        for action in self.legal_actions():
            title = action.capitalize()
            rule = self.consequences(action)
            if isinstance(action, Slip):
                opening = self.setup.openings[action.opening]
                title, rule = opening.name, f"{opening.rule} {rule}"
            offers.append(Offer(action, title, rule, (action,), None))
        return offers

    def consequences(self, action: Action) -> str:
        """What one of the options would do, with its odds."""
        if isinstance(action, Slip):
            return _slip_text(slip_odds(self, action.opening))
        phase = self.position.phase
        assert isinstance(action, Go) and isinstance(phase, Choosing)
        return gait_text(self.setup, self.position, phase.runner, action.gait)

    def objection(self, text: str) -> str:
        phase = self.position.phase
        if isinstance(phase, Choosing) and fold(text) in tuple(Gait):
            name = self.setup.runners[phase.runner].name
            return f"{name} is exhausted, and can only go at normal speed"
        if fold(text).startswith("slip"):
            if self.to_act is PURSUERS:
                return "only the quarry can try to slip away, before it picks its gait"
            if not self.attempts():
                return "there is no chance to slip away left in this round"
        return super().objection(text)

    def prompt(self) -> str:
        phase = self.position.phase
        if isinstance(phase, Over):
            return phase.outcome.reason
        if check := self.check:
            return check.purpose
        name = self.setup.runners[phase.runner].name
        slip = ", or try to slip away" if phase.runner == QUARRY and self.attempts() else ""
        return f"Round {self.position.round}: {name}, pick a gait{slip}"

    def describe(self) -> list[str]:
        return describe(self.setup, self.position)

    def diagram(self) -> list[str]:
        return diagram(self.setup, self.position)

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self.setup, self.position)


def start(setup: Setup, runners: Sequence[RunnerState]) -> SprintState:
    return SprintState(setup, Position(1, tuple(runners), Choosing(QUARRY)))


@lru_cache(maxsize=128)
def slip_odds(state: SprintState, opening: int) -> SlipOdds:
    """The odds of trying this opening with the runners as they are now, whatever its round."""
    trying = state.moved_to(slipping.attempt(state.setup, state.position, opening, None))
    works = away = caught = Fraction(0)
    for after, chance in chance_tree(trying).items():
        winner = after.outcome and after.outcome.winner
        pairs = zip(state.position.runners, after.position.runners, strict=True)
        set_back = any(now.lead > was.lead or now.status is not was.status for was, now in pairs)
        works += chance * (set_back and winner is not PURSUERS)
        away += chance * (winner is FUGITIVES)
        caught += chance * (winner is PURSUERS)
    return SlipOdds(works, away, caught)


def odds_ahead(state: SprintState, opening: int) -> SlipOdds:
    """The odds of a later opening: with the runners as tired as now, at any safe lead."""
    runners = tuple(
        RunnerState(FAR, None, Stamina(condition=progress.condition), progress.status)
        for progress in state.position.runners
    )
    return slip_odds(start(replace(state.setup, lost_at=2 * FAR), runners), opening)


def _slip_text(odds: SlipOdds) -> str:
    works, away, caught = odds
    parts = [("Getting away", away), ("Capture", caught)]
    if works != away:
        parts.insert(0, ("Setting a pursuer back", works))
    told = [f"{what}: {odds_text(chance)}." for what, chance in parts if chance]
    return " ".join(told) or "It cannot work."


@lru_cache
def _goes(gaits: tuple[Gait, ...]) -> tuple[Action, ...]:
    return tuple(map(Go, gaits))
