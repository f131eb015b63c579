"""What each kind of step does to a position."""

from hexchase.core.actions import Action, GiveUp, IllegalActionError
from hexchase.core.dice import Roll
from hexchase.core.events import Event, Log
from hexchase.core.rulings import Ruling
from hexchase.gap import endings, rulings
from hexchase.gap.actions import DISCOVER, LET_GO, Attempt, EnterBand
from hexchase.gap.checks import Band
from hexchase.gap.choices import check_of, trial_in_hand
from hexchase.gap.position import Choosing, Discovering, Position, Rolling
from hexchase.gap.rules import take_band
from hexchase.gap.setup import Setup, SpeedState


def take_step(setup: Setup, position: Position, step: Action, log: Log) -> Position:
    match step:
        case Attempt() if isinstance(position.phase, Choosing):
            if position.pace(position.side) is SpeedState.ZERO:
                _note(setup, position, "cannot move, and fails without a roll", log)
                return take_band(setup, position, Band.FAILURE, log)
            return position.then(Rolling(position.phase.quarry_band, step.skill))
        case Roll() if trial := trial_in_hand(setup, position):
            if log is not None:
                name = setup.creature(position.side).name
                text = f"{name} rolls {trial.sum_text(step.faces)}."
                log.append(check_of(trial, name, position.side).event(step.faces, text, name))
            return take_band(setup, position, trial(step.faces), log)
        case EnterBand():
            _note(setup, position, "makes the Trial at the table", log)
            return take_band(setup, position, step.band, log)
        case Ruling():
            return rulings.rule(setup, position, step, log)
        case GiveUp():
            return endings.abandon(setup, position, step.side, log)
        case _ if step == DISCOVER:
            return position.then(Discovering())
        case _ if step == LET_GO:
            return endings.lost(setup, position, log)
    raise IllegalActionError(f"{step!r} is not a step of a Gap chase")


def _note(setup: Setup, position: Position, words: str, log: Log) -> None:
    if log is not None:
        name = setup.creature(position.side).name
        log.append(Event("note", f"{name} {words}.", name))
