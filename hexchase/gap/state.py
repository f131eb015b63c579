"""The Gap chase behind the game interface."""

from collections.abc import Sequence
from typing import Any, Self

from hexchase.core.actions import Action, GiveUp, fold
from hexchase.core.dice import Check
from hexchase.core.events import Log
from hexchase.core.positioned import Positioned
from hexchase.core.preview import odds_text
from hexchase.core.rulings import Adjustable
from hexchase.core.sides import CHANCE, FUGITIVES, PURSUERS, Actor, Decider, Outcome, Side
from hexchase.core.state import Offer
from hexchase.gap import endings, rulings
from hexchase.gap.actions import Attempt, read_band
from hexchase.gap.checks import Band, Trial, dr_text
from hexchase.gap.choices import check_of, choices, trial_in_hand
from hexchase.gap.position import Choosing, Over, Position, TrailCold
from hexchase.gap.preview import Endings, band_odds, odds_for
from hexchase.gap.setup import CLOSE, Creature, Setup, SpeedState
from hexchase.gap.stepping import take_step
from hexchase.gap.text import describe, endings_text, snapshot, track
from hexchase.gap.validate import validate


class GapState(Positioned[Setup, Position]):
    __slots__ = ()

    system = "gap"

    def decider_or_outcome(self) -> Decider | Outcome:
        phase = self.position.phase
        if isinstance(phase, Choosing | TrailCold):
            return self.position.side
        return phase.outcome if isinstance(phase, Over) else CHANCE

    @property
    def actors(self) -> list[Actor]:
        return [Actor(self.setup.quarry.name, FUGITIVES), Actor(self.setup.pursuer.name, PURSUERS)]

    @property
    def actor(self) -> int | None:
        return int(self.to_act is PURSUERS) if isinstance(self.to_act, Side) else None

    def validate(self, position: Position) -> str | None:
        return validate(self.setup, position)

    def legal_actions(self) -> list[Action]:
        return [*choices(self.setup, self.position)]

    @property
    def check(self) -> Check | None:
        trial, side = trial_in_hand(self.setup, self.position), self.position.side
        return check_of(trial, self.setup.creature(side).name, side) if trial else None

    def advance(self, step: Action, log: Log = None) -> Self:
        return self.moved_to(take_step(self.setup, self.position, step, log))

    def read(self, text: str) -> Action:
        if isinstance(text, str) and not self.outcome:
            typed = fold(text)
            for action in self.legal_actions():
                if isinstance(action, Attempt) and fold(action) == f"use{typed}":
                    return action
            if typed.startswith("band"):
                return read_band(text)
            if typed == "abandon":
                return GiveUp(self.position.side)
        return super().read(text)

    def trial(self, action: Action) -> Trial | None:
        """The Trial that one of the options would make, if it calls for dice."""
        after = take_step(self.setup, self.position, action, None)
        return trial_in_hand(self.setup, after)

    def endings(self) -> Endings:
        """The chance of each ending, if each side uses its best skills from here."""
        return odds_for(self.setup).endings(self.position)

    def adjustables(self) -> Sequence[Adjustable]:
        return () if self.outcome else rulings.adjustables(self.setup, self.position)

    def offers(self) -> Sequence[Offer]:
        offers = []
        for action in self.legal_actions():
            if trial := self.trial(action):
                odds = band_odds(trial)
                rule = ", ".join(f"{band.word} {odds_text(odds[band])}" for band in Band)
                offers.append(Offer(action, trial.title, f"{rule}.", (action,), None))
        return offers

    def objection(self, text: str) -> str:
        return (
            f"{text!r} cannot be played now; write {', '.join(self.legal_actions())} or band BAND"
        )

    def prompt(self) -> str:
        position = self.position
        if isinstance(position.phase, Over):
            return position.phase.outcome.reason
        if check := self.check:
            return check.purpose
        name = self.setup.creature(position.side).name
        if isinstance(position.phase, TrailCold):
            return f"{name}, look for the trail at {dr_text(position.dr)}, or let it go"
        skills = self.setup.ground(position.round).skills
        deed = f"use {' or '.join(skills)}" if skills else "Strive"
        return f"Round {position.round}: {name}, {deed} against DR {position.dr}"

    def describe(self) -> list[str]:
        lines = describe(self.setup, self.position)
        return lines if self.outcome else [*lines, endings_text(self.endings())]

    def diagram(self) -> list[str]:
        setup, position = self.setup, self.position
        if self.outcome:
            return [track(setup, position)]
        return [track(setup, position), *self.describe()[1:]]

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self.setup, self.position)


def start(setup: Setup, gap: int = CLOSE) -> GapState:
    pursuer_pace = setup.pursuer.pace if isinstance(setup.pursuer, Creature) else SpeedState.FULL
    paces = setup.quarry.pace, pursuer_pace
    position = Position(1, gap, setup.ground(1).dr, *paces, setup.discovery.attempts, Choosing())
    return GapState(setup, endings.judge(setup, position, None) or position)
