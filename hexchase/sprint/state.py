"""The sprint behind the game interface."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from hexchase.core.actions import Action, GiveUp, IllegalActionError, fold
from hexchase.core.dice import Check, Faces, Roll
from hexchase.core.events import Log
from hexchase.core.positioned import Positioned
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.core.sides import CHANCE, PURSUERS, Actor, Decider, Outcome
from hexchase.core.state import Offer, State
from hexchase.sprint import endings, fleeing, rules, rulings, slipping
from hexchase.sprint import text as words
from hexchase.sprint.actions import FLEE, STAND, Go, GuessWay, Slip, legal_actions, slips
from hexchase.sprint.checks import Rolling, check_for
from hexchase.sprint.position import (
    Attack,
    Choosing,
    Climb,
    ConstitutionCheck,
    Deciding,
    Engaged,
    Guess,
    Initiative,
    Over,
    Position,
    Reveal,
    RunnerState,
    RunningBonus,
    StrengthCheck,
)
from hexchase.sprint.preview import break_away_odds, slip_odds
from hexchase.sprint.setup import Gait, Setup
from hexchase.sprint.validate import validate


class SprintState(Positioned[Setup, Position]):
    __slots__ = ()

    system = "sprint"

    def decider_or_outcome(self) -> Decider | Outcome:
        phase = self.position.phase
        if isinstance(phase, Deciding):
            return self.position.side_of(phase.runner)
        return phase.outcome if isinstance(phase, Over) else CHANCE

    @property
    def actors(self) -> list[Actor]:
        side_of = self.position.side_of
        return [Actor(each.name, side_of(actor)) for actor, each in enumerate(self.setup.runners)]

    @property
    def actor(self) -> int | None:
        phase = self.position.phase
        return None if isinstance(phase, Over) else phase.runner

    def validate(self, position: Position) -> str | None:
        return validate(self.setup, self.position, position)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.setup, self.position)

    @property
    def check(self) -> Check | None:
        phase = self.position.phase
        return check_for(self.setup, self.position, phase) if isinstance(phase, Rolling) else None

    def advance(self, step: Action, log: Log = None) -> Self:
        setup, position = self.setup, self.position
        match step, position.phase:
            case Go(gait=gait), Choosing(runner):
                position = rules.choose_gait(setup, position, runner, gait, log)
            case Roll(faces=faces), _:
                position = self._rolled(faces, log)
            case Slip(opening=opening), _:
                position = slipping.attempt(setup, position, opening, log)
            case GuessWay(way=way), Guess() as guessing:
                position = slipping.guess(setup, position, guessing, way, log)
            case Ruling() as ruling, _:
                position = rulings.rule(setup, position, ruling, log)
            case GiveUp(side=side), _:
                position = endings.give_up(setup, position, side, log)
            case _, Engaged() as engaged if step in (FLEE, STAND):
                answer = fleeing.flee if step == FLEE else endings.caught_engaged
                position = answer(setup, position, engaged, log)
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
            case Reveal():
                return slipping.roll_way(setup, position, phase, faces, log)
            case Attack():
                roll = fleeing.roll_damage if phase.hit else fleeing.roll_attack
                return roll(setup, position, phase, faces, log)
        assert isinstance(phase, Climb)
        return slipping.roll_climb(setup, position, phase, faces, log)

    def usual_step(self) -> str | None:
        """The gait that this runner last took."""
        phase = self.position.phase
        if not isinstance(phase, Choosing):
            return None
        runner = self.position.runners[phase.runner]
        return runner.gait if runner.gait in runner.stamina.gaits else super().usual_step()

    def same_gaits(self) -> Callable[[State], str | None]:
        """What to play, decision by decision, so that everyone keeps their gait for this round."""

        def next_step(later: State) -> str | None:
            position = later.position
            assert isinstance(position, Position)
            same_round = position.round == self.position.round
            return (
                later.usual_step() if same_round and isinstance(position.phase, Choosing) else None
            )

        return next_step

    def adjustables(self) -> Sequence[Adjustable]:
        return rulings.adjustables(self.setup, self.position)

    def offers(self) -> Sequence[Offer]:
        offers = []
        for action in self.legal_actions():
            title, rule = action.capitalize(), self.preview(action)
            if isinstance(action, Slip):
                opening = self.position.openings(self.setup)[action.opening]
                title, rule = opening.name, f"{opening.rule} {rule}"
            offers.append(Offer(action, title, rule, (action,), None))
        return offers

    def preview(self, action: Action) -> str:
        """What a legal action would do, with its odds."""
        setup, position = self.setup, self.position
        match action, position.phase:
            case Slip(opening=opening), _:
                return words.slip_text(slip_odds(setup, position, opening))
            case Go(gait=gait), Choosing(runner):
                return words.gait_text(setup, position, runner, gait)
            case GuessWay(way=way), Guess() as guessing:
                return words.guess_text(setup, guessing, way)
        return (
            words.flee_text(break_away_odds(setup, position)) if action == FLEE else words.STANDING
        )

    def objection(self, text: str) -> str:
        phase = self.position.phase
        if not isinstance(phase, Choosing):
            return f"{text!r} cannot be played now; write {' or '.join(self.legal_actions())}"
        if fold(text) in tuple(Gait):
            name = self.setup.runners[phase.runner].name
            return f"{name} is exhausted, and can only go at normal speed"
        if fold(text).startswith("slip"):
            if self.to_act is PURSUERS:
                return "only the quarry can try to slip away, before it picks its gait"
            if not slips(self.setup, self.position):
                return "there is no chance to slip away left in this round"
        return super().objection(text)

    def prompt(self) -> str:
        phase = self.position.phase
        if isinstance(phase, Over):
            return phase.outcome.reason
        if check := self.check:
            return check.purpose
        asked = "guess the way" if isinstance(phase, Guess) else "flee or stand"
        if isinstance(phase, Choosing):
            can_slip = any(isinstance(action, Slip) for action in self.legal_actions())
            asked = "pick a gait" + ", or try to slip away" * can_slip
        return f"Round {self.position.round}: {self.setup.runners[phase.runner].name}, {asked}"

    def describe(self) -> list[str]:
        return words.describe(self.setup, self.position)

    def diagram(self) -> list[str]:
        return words.diagram(self.setup, self.position)

    def snapshot(self) -> dict[str, Any]:
        return words.snapshot(self.setup, self.position)


def start(setup: Setup, fugitives: list[RunnerState], pursuers: list[RunnerState]) -> SprintState:
    runners = *fugitives, *pursuers
    return SprintState(setup, Position(1, runners, Choosing(0), party=len(fugitives)))
