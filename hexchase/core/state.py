"""The one interface that history, saves, search and the front ends are written against."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self, cast

from hexchase.core.actions import Action, GiveUp, IllegalActionError, fold
from hexchase.core.dice import Check, Roll
from hexchase.core.events import Log
from hexchase.core.rulings import VERBS, Adjustable, read_ruling
from hexchase.core.sides import Actor, Decider, Outcome, Side

LONGEST_ACTION = 200


class Offer(NamedTuple):
    """A tactic as a player sees it: the actions that play it now, or why there are none."""

    name: str
    title: str
    rule: str
    actions: tuple[Action, ...]
    objection: str | None


class State(ABC):
    """A position in a chase. It is a value: `apply` gives a new one, and never rolls dice."""

    __slots__ = ()

    system: ClassVar[str]
    setup: Hashable
    """What the scenario fixed for the whole game."""
    to_act: Decider | None
    outcome: Outcome | None

    # What a rule set provides

    @property
    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """Everyone who takes part, or has."""

    @property
    @abstractmethod
    def actor(self) -> int | None:
        """Which of the `actors` decides now. At a roll it is the one who rolls, or None."""

    @abstractmethod
    def legal_actions(self) -> list[Action]:
        """The legal actions, in a stable order."""

    @property
    @abstractmethod
    def check(self) -> Check | None:
        """What the dice must settle, at a chance step."""

    @abstractmethod
    def advance(self, step: Action, log: Log = None) -> Self:
        """Play a step known to be right: a legal action, or anything that `read` returned."""

    @property
    @abstractmethod
    def position(self) -> Hashable:
        """All that changes in play, as nested frozen dataclasses of plain values, for saves."""

    @abstractmethod
    def at(self, position: Any) -> Self:
        """The same scenario at a stored position. Raises ValueError if that cannot be one."""

    @abstractmethod
    def snapshot(self) -> dict[str, Any]:
        """The position as plain data, for programs."""

    @abstractmethod
    def prompt(self) -> str:
        """Who decides what now, in a line."""

    @abstractmethod
    def describe(self) -> list[str]:
        """The position in sentences."""

    @abstractmethod
    def diagram(self) -> list[str]:
        """The position drawn in lines of text."""

    def offers(self) -> Sequence[Offer]:
        """The decider's tactics, playable or not."""
        return ()

    def adjustables(self) -> Sequence[Adjustable]:
        """What a game master may rule now. After the end: what would reopen the chase."""
        return ()

    def usual_step(self) -> str | None:
        """What a person who has nothing special in mind would play."""
        options = self.legal_actions()
        return options[0] if len(options) == 1 else None

    def usual_action(self) -> str | None:
        """Only the first action of it, if the usual step stands for several."""
        return self.usual_step()

    @property
    def is_forced(self) -> bool:
        """Whether the one legal action is too small a matter to ask a person about."""
        return len(self.legal_actions()) == 1

    @property
    def is_midway(self) -> bool:
        """Whether this decision is a later part of one that a person thinks of as a whole."""
        return False

    def seen_by(self, side: Side) -> Self:
        """A state with the same choices for `side`, built only from what it knows."""
        return self

    def objection(self, text: str) -> str:
        """Why a text that names no legal action is refused."""
        nearest = get_close_matches(text, self.legal_actions(), n=1)
        advice = f"; did you mean {nearest[0]}?" if nearest else ""
        return f"{text!r} is not an action that can be played now{advice}"

    # What every rule set then has

    @property
    def dice(self) -> tuple[int, ...]:
        return self.check.dice if self.check else ()

    def chance_outcomes(self) -> list[tuple[Roll, Fraction]]:
        """One roll for each distinct state that the dice can lead to, with its chance."""
        check = self.check
        if check and check.distinct:
            return [*check.results()]
        outcomes: dict[State, tuple[Roll, Fraction]] = {}
        for roll, chance in check.results() if check else ():
            after = self.advance(roll)
            first, so_far = outcomes.setdefault(after, (roll, chance))
            if first is not roll:
                outcomes[after] = first, so_far + chance
        return list(outcomes.values())

    def apply(self, step: str, log: Log = None) -> Self:
        """The state after an action, a roll or the text of either. Events go to `log`."""
        if type(step) is Roll and (check := self.check) and check.can_show(step.faces):
            return self.advance(step, log)
        options = self.legal_actions()
        try:
            action = options[options.index(cast(Action, step))]
        except ValueError:
            action = None
        return self.advance(self.read(step) if action is None else action, log)

    def read(self, text: str) -> Action:
        """The step that a typed text means here. Raises IllegalActionError with the reason."""
        if not isinstance(text, str):
            raise IllegalActionError(f"an action is a text, and {text!r} is not")
        words = text.split()
        verb = fold(words[0]) if words else ""
        if self.outcome and not (verb in VERBS and self.adjustables()):
            raise IllegalActionError(f"the game is over: {self.outcome.reason}")
        if not words or len(" ".join(words)) > LONGEST_ACTION:
            raise IllegalActionError(f"an action is 1 to {LONGEST_ACTION} characters long")
        typed = fold(text)
        for action in self.legal_actions():
            if typed in (fold(action), fold(action.replace("-", " "))):
                return action
        for side in Side:
            if typed == fold(GiveUp(side)) or (typed == "giveup" and side is self.to_act):
                return GiveUp(side)
        if verb in VERBS:
            ruling = read_ruling(words, self.adjustables())
            self.advance(ruling)  # Its effect may refuse it.
            return ruling
        if self.check:
            if verb not in ("roll", "total"):
                raise IllegalActionError(f"the dice come first: {self.check.purpose}")
            return self.check.read(words[1:] if verb == "roll" else words)
        if verb in ("roll", "total"):
            raise IllegalActionError("there is nothing to roll for now")
        raise IllegalActionError(self.objection(" ".join(words)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self.position == other.position and self.setup == other.setup

    def __hash__(self) -> int:
        return hash(self.position)
