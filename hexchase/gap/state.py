"""The Gap chase behind the game interface."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

from hexchase.core.actions import Action, GiveUp, IllegalActionError, fold
from hexchase.core.dice import Check, Roll
from hexchase.core.events import Log, emit
from hexchase.core.positioned import Positioned
from hexchase.core.preview import odds_text
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.core.sides import CHANCE, PURSUERS, Actor, Decider, Outcome
from hexchase.core.state import Offer
from hexchase.gap import endings, rules, rulings
from hexchase.gap.actions import DISCOVER, LET_GO, Attempt, EnterBand, legal_actions, read_band
from hexchase.gap.checks import Band, Trial, dr_text
from hexchase.gap.position import (
    Choosing,
    Deciding,
    Discovering,
    Over,
    Position,
    TrailCold,
    round_start,
)
from hexchase.gap.preview import Endings, band_odds, is_exact, odds_for
from hexchase.gap.setup import CLOSE, Setup
from hexchase.gap.text import describe, endings_text, snapshot, track
from hexchase.gap.validate import validate


class GapState(Positioned[Setup, Position]):
    system = "gap"

    def decider_or_outcome(self) -> Decider | Outcome:
        phase = self.position.phase
        if isinstance(phase, Deciding):
            return self.setup.side_of(self.trying)
        return phase.outcome if isinstance(phase, Over) else CHANCE

    @cached_property
    def trying(self) -> int:
        """The creature whose Trial is in hand, while the chase lasts."""
        return rules.trying(self.setup, self.position)

    @property
    def actors(self) -> list[Actor]:
        setup = self.setup
        actors = [Actor(each.name, setup.side_of(who)) for who, each in enumerate(setup.creatures)]
        return [*actors, Actor(setup.hazard.name, PURSUERS)] if setup.hazard else actors

    @property
    def actor(self) -> int | None:
        return None if self.outcome else self.trying

    def validate(self, position: Position) -> str | None:
        return validate(self.setup, position)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.setup, self.position)

    @cached_property
    def check(self) -> Check | None:
        trial = rules.trial_in_hand(self.setup, self.position)
        return rules.check_of(self.setup, trial, self.trying) if trial else None

    def advance(self, step: Action, log: Log = None) -> Self:
        return self.moved_to(self._after(step, log))

    def _after(self, step: Action, log: Log) -> Position:
        setup, position = self.setup, self.position
        match step:
            case Attempt() if isinstance(position.phase, Choosing):
                return rules.attempt(setup, position, position.phase, step.skill, log)
            case Roll() if (check := self.check) and isinstance(trial := check.judge, Trial):
                if log is not None:
                    name = setup.creatures[self.trying].name
                    text = f"{name} rolls {trial.sum_text(step.faces)}."
                    log.append(check.event(step.faces, text, name))
                return rules.take_band(setup, position, trial(step.faces), log)
            case EnterBand():
                name = setup.creatures[self.trying].name
                emit(log, "note", f"{name} makes the Trial at the table.", name)
                return rules.take_band(setup, position, step.band, log)
            case Ruling():
                return rulings.rule(setup, position, step, log)
            case GiveUp():
                return endings.give_up(setup, position, step.side, log)
            case _ if step in (DISCOVER, LET_GO):
                return (
                    position.then(Discovering())
                    if step == DISCOVER
                    else endings.lost(setup, position, log)
                )
        raise IllegalActionError(f"{step!r} is not a step of a Gap chase")

    def read(self, text: str) -> Action:
        if isinstance(text, str) and not self.outcome:
            typed = fold(text)
            for action in self.legal_actions():
                if isinstance(action, Attempt) and fold(action) == f"use{typed}":
                    return action
            if typed.startswith("band"):
                return read_band(text)
            if typed == "abandon":
                return GiveUp(self.setup.side_of(self.trying))
        return super().read(text)

    def trial(self, action: Action) -> Trial | None:
        """The Trial that a legal action would make, if it calls for dice."""
        return rules.trial_in_hand(self.setup, self._after(action, None))

    def endings(self) -> Endings:
        """The chance of each ending, if each side uses its best skills from here."""
        return odds_for(self.setup).endings(self.position)

    @property
    def has_exact_odds(self) -> bool:
        """If not, `endings` is an estimate, and no player is shown it."""
        return is_exact(self.setup, self.position)

    def adjustables(self) -> Sequence[Adjustable]:
        return rulings.adjustables(self.setup, self.position)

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
        name = self.setup.creatures[self.trying].name
        if isinstance(position.phase, TrailCold):
            return f"{name}, look for the trail at {dr_text(position.dr)}, or let it go"
        skills = position.leg(self.setup).skills
        deed = f"use {' or '.join(skills)}" if skills else "Strive"
        return f"Round {position.round}: {name}, {deed} against DR {position.dr}"

    def describe(self) -> list[str]:
        lines = describe(self.setup, self.position)
        return (
            [*lines, endings_text(self.endings())]
            if self.has_exact_odds and not self.outcome
            else lines
        )

    def diagram(self) -> list[str]:
        setup, position = self.setup, self.position
        if self.outcome:
            return [track(setup, position)]
        return [track(setup, position), *self.describe()[1:]]

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self.setup, self.position)


def start(setup: Setup, gap: int = CLOSE) -> GapState:
    position = round_start(setup, 1, gap, setup.first_paces, setup.discovery.attempts)
    return GapState(setup, endings.judge(setup, position, None) or position)
