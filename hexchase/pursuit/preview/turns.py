"""Playing one turn on trial, which is how every preview finds out what the rules would do."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from fractions import Fraction
from typing import Self

from hexchase.core.actions import Action
from hexchase.core.events import Log
from hexchase.pursuit import rules
from hexchase.pursuit.actions import Play
from hexchase.pursuit.conditions import STANCES
from hexchase.pursuit.effects import relieve, shed_conditions
from hexchase.pursuit.grid import Pose
from hexchase.pursuit.movement import reach_now
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import DONE, OPENING, Memory, Status
from hexchase.pursuit.state import PursuitState
from hexchase.pursuit.tactics.reaction import Reacting

NEVER, CERTAIN = Fraction(0), Fraction(1)

between_steps = ContextVar[Callable[[], None] | None]("between_steps", default=None)
"""Called before each step of a trial, so that a window can pause a long one to draw a frame."""


class OneTurn(PursuitState):
    """A pursuit that stops when the present turn is over, before the next has changed anything."""

    __slots__ = ()

    @classmethod
    def of(cls, state: PursuitState) -> Self:
        trial = state.copy()
        trial.__class__ = cls
        assert isinstance(trial, cls)
        return trial

    def advance(self, step: Action, log: Log = None) -> Self:
        if pause := between_steps.get():
            pause()
        after = self.copy()
        after.log = log
        rules.perform(after, step)
        after.log = None
        pending = after.interrupts
        after.to_act = pending[0].decider(after) if pending else after.abilities[self.queue[0]].side
        return after

    @property
    def goes_on(self) -> bool:
        """Whether the animal whose turn it is has the next choice in it."""
        return self.stage is not DONE and not self.interrupts


def turn_of(state: PursuitState, who: int) -> OneTurn | None:
    """The animal's present or next turn, with everyone standing as now. None if it has none."""
    if state.outcome or not state.queue or state.poses[who] is None:
        return None
    trial, owner = OneTurn.of(state), state.queue[0]
    if who == owner and state.stage is OPENING and not state.interrupts:
        return trial
    shed_conditions(trial, owner)
    order = state.queue[1:]
    if who not in order:
        order += rules.round_order(state)
        trial.round += 1
        trial.memory = Memory(reacted_last_round=state.memory.reacted)
    place = order.index(who)
    for earlier in order[:place]:
        if trial.conditions[earlier]:
            relieve(trial, earlier, STANCES)
    trial.queue, trial.interrupts, trial.shaping = order[place:], (), None
    rules.begin_turn(trial)
    trial.to_act = state.animal(who).side
    return trial if trial.stage is not DONE and trial.round <= state.setup.rounds else None


def outcomes(
    state: OneTurn, step: Action, about: int | None = None
) -> list[tuple[OneTurn, Fraction]]:
    """Where a step and its dice can lead while the turn lasts, and how likely each is.

    Given `about`, one result stands for all those of a roll that does not concern that animal.
    """
    after = state.advance(step)
    if not after.interrupts or after.stage is DONE or not after.check:
        return [(after, CERTAIN)]
    pending, results = after.interrupts[0], after.check.results()
    if (
        about is not None
        and pending.who != pending.other
        and about not in (pending.who, pending.other)
    ):
        results = ((results[0][0], CERTAIN),)
    return [(end, p * q) for roll, p in results for end, q in outcomes(after, roll, about)]


def landings(state: OneTurn, move: Move) -> dict[Pose, Fraction]:
    """Each pose at which a move can end, with its chance."""
    start = state.pose(state.queue[0])
    if move not in reach_now(state, state.queue[0])[start].risky:
        return {move.end(start): CERTAIN}
    return {after.trail()[-1]: chance for after, chance in outcomes(state, move)}


def tactic_plays(state: PursuitState) -> list[Play]:
    return [action for action in state.legal_actions() if type(action) is Play]


def steered(state: OneTurn) -> Iterator[OneTurn]:
    """The state, and each that tactics which steer can make of it at this stage of the turn."""
    yield state
    for play in tactic_plays(state):
        if play.tactic.steers:
            for after, _ in outcomes(state, play):
                if after.goes_on:
                    yield from steered(after)


def catch_chance(state: PursuitState, fugitive: int) -> Fraction:
    """That what is pending catches a fugitive which reacts as well as it can."""
    if state.check:
        chances = (p * catch_chance(state.advance(r), fugitive) for r, p in state.check.results())
        return sum(chances, NEVER)
    if state.interrupts and isinstance(state.interrupts[0], Reacting):
        return min(catch_chance(state.advance(each), fugitive) for each in state.legal_actions())
    return CERTAIN if state.status[fugitive] is Status.CAUGHT else NEVER


def is_pounced_on(state: OneTurn, fugitive: int) -> bool:
    """After a move that ended on it, in a pounce that does not fail by itself."""
    return state.stage is DONE and (
        bool(state.interrupts) or state.status[fugitive] is Status.CAUGHT
    )
