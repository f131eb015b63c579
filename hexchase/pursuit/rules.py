"""The order of play: rounds, turns, and what may be chosen within a turn."""

from hexchase.core.actions import Action, GiveUp
from hexchase.core.sides import FUGITIVES, PURSUERS, Outcome, given_up
from hexchase.pursuit.actions import END, Play, unknown_step
from hexchase.pursuit.checks import Exceeds, FaceTable, shock_check
from hexchase.pursuit.conditions import NO_TURN, ROLLED_UP, STANCES, Condition
from hexchase.pursuit.effects import finish, place, relieve, shed_conditions, spend_use
from hexchase.pursuit.grid import FACINGS
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.movement import make_move
from hexchase.pursuit.moves import Move
from hexchase.pursuit.position import (
    DONE,
    MOVED,
    NOTHING_TO_REMEMBER,
    OPENING,
    Memory,
    WorkingPosition,
)
from hexchase.pursuit.setup import Goal
from hexchase.pursuit.tactics.tactic import Tactic, Timing

_NONE_PLAYED: frozenset[Tactic] = frozenset()
_INSTEAD = Timing.INSTEAD


def open_game(chase: WorkingPosition) -> None:
    for who in reversed(chase.setup.pursuers):
        if chase.poses[who] is None:
            interrupt(chase, Placement(who, who))
    proceed(chase)


def legal_actions(chase: WorkingPosition) -> tuple[Action, ...]:
    if chase.interrupts:
        return chase.interrupts[0].legal_actions(chase)
    if chase.outcome:
        return ()
    who = chase.queue[0]
    if chase.stage is MOVED:
        return (*_tactic_plays(chase, who), END)
    if chase.shaping:
        return chase.moves(who, chase.shaping)
    return chase.moves(who) + _tactic_plays(chase, who)


def _tactic_plays(chase: WorkingPosition, who: int) -> tuple[Play, ...]:
    plays: tuple[Play, ...] = ()
    can_pay = chase.uses[who] > 0 or chase.free_plays > 0
    turn = chase.stage, can_pay, chase.conditions[who], who in chase.targets, chase.played
    if questions := chase.abilities[who].questions[turn]:
        clearance = chase.clearance(who) if can_pay else 0
        for within, ask in questions:
            if within >= clearance:
                plays += ask(chase, who)
        if plays and not chase.uses[who]:
            return tuple([play for play in plays if chase.is_free(play.tactic)])
    return plays


def perform(chase: WorkingPosition, step: Action) -> None:
    """Do what the step itself does. `proceed` then finds who is next."""
    if type(step) is Move:
        make_move(chase, chase.queue[0], step)
    elif type(step) is GiveUp:
        finish(chase, given_up(step.side))
    elif chase.interrupts:
        pending, chase.interrupts = chase.interrupts[0], chase.interrupts[1:]
        pending.resolve(chase, step)
    elif type(step) is Play:
        _play_tactic(chase, chase.queue[0], step)
    elif step == END:
        chase.stage = DONE
    else:
        raise unknown_step(step)


def _play_tactic(chase: WorkingPosition, who: int, step: Play) -> None:
    tactic, memory = step.tactic, chase.memory
    if chase.free_plays and tactic.is_basic:
        chase.free_plays -= 1
    elif tactic.costs_a_use:
        spend_use(chase, who)
    chase.played = chase.played | {tactic}
    if who not in memory.tricked and chase.abilities[who].side is FUGITIVES:
        chase.memory = memory.with_trick(who)
    if tactic.timing is _INSTEAD:
        chase.stage = DONE
    if chase.log is not None:
        chase.emit("tactic", f"{{0}} plays {tactic.title}.", who, detail=tactic.name)
    tactic.perform(chase, who, step.argument)


def proceed(chase: WorkingPosition) -> None:
    """Go on until somebody has a choice, the dice are needed, or the game is over."""
    while chase.outcome is None:
        if chase.interrupts:
            chase.to_act = chase.interrupts[0].decider(chase)
            return
        if chase.stage is MOVED:
            if plays := _tactic_plays(chase, chase.queue[0]):
                chase._legal = (*plays, END)
            else:
                chase.stage = DONE
        if chase.stage is DONE:
            pass_the_turn(chase)
        if chase.stage is not DONE:
            chase.to_act = chase.abilities[chase.queue[0]].side
            return
    chase.to_act = None


def pass_the_turn(chase: WorkingPosition) -> None:
    queue = chase.queue
    if not queue:
        _open_round(chase)
        return
    if chase.conditions[queue[0]]:
        shed_conditions(chase, queue[0])
    next_turn(chase, queue[1:])


def next_turn(chase: WorkingPosition, waiting: tuple[int, ...]) -> None:
    """It goes to the first of those waiting that is still on the board, or to a new round."""
    while waiting and chase.poses[waiting[0]] is None:
        waiting = waiting[1:]
    if waiting:
        chase.queue = waiting
        begin_turn(chase)
    elif _close_round(chase):
        _open_round(chase)


def _open_round(chase: WorkingPosition) -> None:
    chase.queue = round_order(chase)
    if chase.log is not None:
        chase.emit("round", f"Round {chase.round}.")
    begin_turn(chase)


def _close_round(chase: WorkingPosition) -> bool:
    """Returns whether another round follows."""
    if chase.round >= chase.setup.rounds:
        if chase.setup.goal is Goal.SURVIVE:
            outcome = Outcome(FUGITIVES, "The last round is over: the hunt is outlasted.", "time")
        else:
            outcome = Outcome(PURSUERS, "The last round is over: the prey is spent.", "time")
        finish(chase, outcome)
        return False
    chase.round += 1
    if chase.memory is not NOTHING_TO_REMEMBER:
        reacted = chase.memory.reacted
        chase.memory = Memory(reacted_last_round=reacted) if reacted else NOTHING_TO_REMEMBER
    return True


def round_order(chase: WorkingPosition) -> tuple[int, ...]:
    """The order of a round that began now."""
    setup = chase.setup
    if len(setup.fugitives) == 1:
        return setup.everyone
    fugitives = sorted(chase.running(), key=chase.targets.__contains__, reverse=True)
    return (*fugitives, *setup.pursuers)


def begin_turn(chase: WorkingPosition) -> None:
    who = chase.queue[0]
    chase.origin = chase.poses[who]
    chase.path = ""
    chase.played = _NONE_PLAYED
    chase.free_plays = 0
    chase.stage = OPENING
    if not (conditions := chase.conditions[who]):
        return
    relieve(chase, who, STANCES)
    if ROLLED_UP in conditions:
        chase.memory = chase.memory._replace(unrolled=chase.memory.unrolled | {who})
    if conditions & NO_TURN:
        lose_turn(chase, who)


def lose_turn(chase: WorkingPosition, who: int) -> None:
    chase.stage, chase.shaping = DONE, None
    chase.emit("lost-turn", "{0} loses its turn.", who)
    if Condition.SHOCK in chase.conditions[who]:
        interrupt(chase, ShockRecovery(who, who))


class ShockRecovery(PendingCheck, kind="recovery"):
    purpose = "{0}'s roll to recover from shock"
    verdicts = ("still in shock", "recovered")

    def rule(self, chase: WorkingPosition) -> Exceeds:
        return shock_check(chase.animal(self.who))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            relieve(chase, self.who, {Condition.SHOCK})


class Placement(PendingCheck, kind="placement"):
    purpose = "{0}'s direction from its Target"
    verdicts = FACINGS
    hoped_for = False

    def rule(self, chase: WorkingPosition) -> FaceTable:
        return FaceTable(tuple(range(len(FACINGS))))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        pose = chase.setup.placement(chase.animal(self.who), result)
        if pose is None:
            chase.emit("reroll", "There is no room that way, so {0} rolls again.", self.who)
            interrupt(chase, self)
        else:
            place(chase, self.who, pose)
