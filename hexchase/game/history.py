"""The steps that a game has taken."""

from typing import NamedTuple

from hexchase.core.actions import Action, GiveUp
from hexchase.core.events import Event
from hexchase.core.rulings import Ruling
from hexchase.core.sides import Decider
from hexchase.core.state import State


class Step(NamedTuple):
    """`by` is None for a ruling or for giving up. `state` is the one after the step."""

    action: Action
    by: Decider | None
    events: tuple[Event, ...]
    state: State


class Record(NamedTuple):
    """A step as a save keeps it. It stays readable even if the rules no longer replay it."""

    action: str
    by: Decider | None
    events: tuple[Event, ...]


def take_step(state: State, text: str) -> Step:
    options = state.legal_actions()
    action = options[options.index(Action(text))] if text in options else state.read(text)
    log: list[Event] = []
    after = state.advance(action, log)
    by = None if isinstance(action, GiveUp | Ruling) else state.to_act
    return Step(action, by, tuple(log), after)
