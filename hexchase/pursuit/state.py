"""The hex pursuit behind the common game interface."""

from collections.abc import Hashable, Sequence
from typing import Any, Self, cast

from hexchase.core.actions import Action
from hexchase.core.dice import Check
from hexchase.core.events import Log
from hexchase.core.rulings import Adjustable, Ruling
from hexchase.core.sides import CHANCE, Actor
from hexchase.core.state import Offer, State
from hexchase.pursuit import objections, rules, rulings
from hexchase.pursuit.abilities import abilities
from hexchase.pursuit.actions import END
from hexchase.pursuit.food import carried
from hexchase.pursuit.grid import facing_name, hex_name
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.stored import Position, position_of, restore
from hexchase.pursuit.text import describe, diagram, prompt
from hexchase.pursuit.validate import validate


class PursuitState(WorkingPosition, State):
    __slots__ = ()

    system = "pursuit"
    setup: Setup

    @property
    def actors(self) -> list[Actor]:
        return [Actor(animal.name, animal.side) for animal in self.setup.animals]

    @property
    def actor(self) -> int | None:
        return objections.decider(self)

    def legal_actions(self) -> list[Action]:
        legal = self._legal
        if legal is None:
            legal = self._legal = rules.legal_actions(self)
        return [*legal]

    @property
    def check(self) -> Check | None:
        if self._check is None and self.to_act is CHANCE:
            self._check = cast(PendingCheck, self.interrupts[0]).check(self)
        return self._check

    def apply(self, step: str, log: Log = None) -> Self:
        legal = self._legal
        if not legal:
            return State.apply(self, step, log)
        try:
            action = legal[legal.index(step)]
        except ValueError:
            action = self.read(step)
        return self.advance(action, log)

    def advance(self, step: Action, log: Log = None) -> Self:
        after = self.copy()
        after.log = log
        if type(step) is Ruling:
            rulings.rule(after, step)
        else:
            rules.perform(after, step)
        rules.proceed(after)
        after.log = None
        return after

    @property
    def position(self) -> Position:
        return position_of(self)

    def at(self, position: Position) -> Self:
        try:
            state = _restored(type(self), self.setup, position)
            _try_out(state)
        except (LookupError, AssertionError, AttributeError) as error:
            raise ValueError("it is not a position that the rules can reach") from error
        assert isinstance(state, type(self))
        return state

    def snapshot(self) -> dict[str, Any]:
        animals: dict[str, dict[str, Any]] = {}
        for who, animal in enumerate(self.setup.animals):
            pose, target = self.poses[who], self.targets[who]
            animals[animal.name] = {
                "status": self.status[who].value,
                "at": None if pose is None else hex_name(pose),
                "facing": None if pose is None else facing_name(pose),
                "uses": self.uses[who],
                "target": None if target is None else self.name(target),
            }
            if self.setup.food:
                animals[animal.name]["food"] = carried(self, who)
        return {"round": self.round, "animals": animals}

    def usual_step(self) -> str | None:
        return END if END in self.legal_actions() else super().usual_step()

    def prompt(self) -> str:
        return prompt(self)

    def describe(self) -> list[str]:
        return describe(self)

    def diagram(self) -> list[str]:
        return diagram(self)

    def offers(self) -> Sequence[Offer]:
        return objections.offers(self)

    def adjustables(self) -> Sequence[Adjustable]:
        return rulings.adjustables(self)

    def objection(self, text: str) -> str:
        return objections.objection(self, text) or super().objection(text)

    def _key(self) -> Hashable:
        """What `position` holds, but far quicker to build, for the search."""
        return (
            self.poses, self.uses, self.round, self.queue, self.stage, self.origin, self.path,
            self.played, self.shaping, self.interrupts, self.conditions, self.targets, self.lost,
            self.status, self.hp, self.misjudged, self.memory, self.outcome, self.free_plays,
            self.gathered,
        )  # fmt: skip

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PursuitState):
            return NotImplemented
        return self._key() == other._key() and (
            self.setup is other.setup or self.setup == other.setup
        )

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (type(self), self.setup, self.position)

    def __repr__(self) -> str:
        return f"<pursuit, round {self.round}: {self.prompt()}>"


def start(setup: Setup) -> PursuitState:
    state = PursuitState(setup, abilities(setup))
    rules.open_game(state)
    return state


def _restored(kind: type[PursuitState], setup: Setup, position: Position) -> PursuitState:
    state = kind(setup, abilities(setup))
    restore(state, position)
    if problem := validate(state):
        raise ValueError(problem)
    rules.proceed(state)
    return state


def _try_out(state: PursuitState) -> None:
    """Settle what is pending in a stored position, so that nonsense fails now and not in play."""
    for _ in state.interrupts:
        steps = (
            [roll for roll, _ in state.check.results()] if state.check else state.legal_actions()
        )
        followers = [state.advance(step, []) for step in steps]
        for follower in followers:
            _restored(type(state), state.setup, follower.position)
        state = followers[0]
        if not state.interrupts:
            break
    if not (state.outcome or state.check or state.legal_actions()):
        raise ValueError("nobody can act in it")
