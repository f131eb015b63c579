"""The things that can happen to an animal, whichever rule makes them happen."""

from collections.abc import Iterable, Sequence, Set

from hexchase.core.actions import Action
from hexchase.core.events import EventKind
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome
from hexchase.pursuit.actions import Choice, choice_of, unknown_step
from hexchase.pursuit.conditions import LASTING, UNHARMED, Condition
from hexchase.pursuit.food import gather
from hexchase.pursuit.grid import CELL_BITS, FACING_BITS, Pose, pose_name
from hexchase.pursuit.interrupts import Interrupt, interrupt
from hexchase.pursuit.moves import Move, trail_of
from hexchase.pursuit.position import DONE, Status, WorkingPosition, put
from hexchase.pursuit.text import move_text


def go(chase: WorkingPosition, who: int, move: Move, kind: EventKind = "step") -> None:
    """Carry an animal along a move, with no regard to obstacles. A refuge takes a fugitive in."""
    poses = [*chase.poses]
    start = poses[who]
    assert start is not None
    end = poses[who] = start + move.shifts[start & FACING_BITS]
    chase.poses = tuple(poses)
    if who == chase.queue[0]:
        chase.path += move.letters
    if chase.log is not None:
        chase.emit(
            kind,
            f"{{0}} {move_text(chase.animal(who), move, start)}.",
            who,
            trail=trail_of(start, move.letters),
        )
    if chase.setup.food and who in chase.setup.fugitives:
        gather(chase, who, trail_of(start, move.letters))
    if end & CELL_BITS in chase.abilities[who].refuges:
        leave(chase, [who], Status.ESCAPED, "reaches a refuge", "refuge")


def place(chase: WorkingPosition, who: int, pose: Pose) -> None:
    chase.poses = put(chase.poses, who, pose)
    chase.emit("placed", f"{{0}} is at {pose_name(pose)}.", who, trail=(pose,))


def afflict(chase: WorkingPosition, by: int, victims: Iterable[int], condition: Condition) -> None:
    for victim in victims:
        in_its_turn = victim == chase.queue[0]
        if in_its_turn and chase.stage is DONE and condition not in LASTING:
            # Its turn is over but for a Reaction, so this one is for its next turn.
            shed_conditions(chase, victim)
            chase.memory = chase.memory._replace(shed=chase.memory.shed | {victim})
        chase.conditions = put(chase.conditions, victim, chase.conditions[victim] | {condition})
        if chase.log is not None:
            named = " {0}" if condition is Condition.MISJUDGING else ""
            effect = condition.effect
            if in_its_turn and chase.stage is not DONE:
                effect = effect.replace("its next turn", "this turn")
            text = f"{{1}} is {condition.adjective}{named}: {effect}."
            chase.emit("condition", text, by, victim, detail=condition.value)


def relieve(chase: WorkingPosition, who: int, conditions: Set[Condition]) -> None:
    chase.conditions = put(chase.conditions, who, chase.conditions[who] - conditions)


def shed_conditions(chase: WorkingPosition, who: int) -> None:
    """As its turn ends."""
    if who in chase.memory.shed:
        return
    chase.conditions = put(chase.conditions, who, chase.conditions[who] & LASTING)
    if chase.misjudged:
        chase.misjudged = frozenset(pair for pair in chase.misjudged if pair[0] != who)


def spend_use(chase: WorkingPosition, who: int) -> None:
    chase.uses = put(chase.uses, who, max(chase.uses[who] - 1, 0))


def take_target(chase: WorkingPosition, pursuer: int, fugitive: int) -> None:
    chase.targets = put(chase.targets, pursuer, fugitive)
    chase.lost = put(chase.lost, pursuer, None)
    chase.emit("target", "{0} now hunts {1}.", pursuer, fugitive)


def lose_track(chase: WorkingPosition, pursuers: Iterable[int]) -> None:
    for pursuer in pursuers:
        fugitive = chase.targets[pursuer]
        chase.targets = put(chase.targets, pursuer, None)
        chase.lost = put(chase.lost, pursuer, fugitive)
        chase.emit("lost-track", "{1} loses track of {0}.", fugitive, pursuer, detail="lost-track")


def catch(chase: WorkingPosition, pursuer: int, fugitive: int, how: Ending) -> None:
    leave(chase, [fugitive], Status.CAUGHT, "is caught by {1}", how, pursuer)


def leave(
    chase: WorkingPosition,
    fugitives: Sequence[int],
    status: Status,
    deed: str,
    how: Ending,
    by: int | None = None,
) -> None:
    """Take fugitives off the board together; then the game ends, or their hunters choose anew."""
    kind: EventKind = "caught" if status is Status.CAUGHT else "escaped"
    for who in fugitives:
        chase.emit(kind, f"{{0}} {deed}.", who, by, trail=(chase.pose(who),), detail=how)
        chase.poses = put(chase.poses, who, None)
        chase.status = put(chase.status, who, status)
        chase.conditions = put(chase.conditions, who, UNHARMED)
    if chase.queue[0] in fugitives:
        chase.stage, chase.shaping = DONE, None
    bereft = [
        who
        for who in chase.setup.pursuers
        if chase.targets[who] in fugitives or chase.lost[who] in fugitives
    ]
    for who in bereft:
        chase.targets = put(chase.targets, who, None)
        chase.lost = put(chase.lost, who, None)

    caught, needed = chase.status.count(Status.CAUGHT), chase.setup.catches
    if is_decided(chase):
        winner = PURSUERS if needed <= caught else FUGITIVES
        reason = f"{chase.name(fugitives[0])} {deed.format('', by and chase.name(by))}"
        if len(chase.setup.fugitives) > 1:
            enough = "one catch is" if needed == 1 else f"{needed} catches are"
            too_few = "nobody is left to catch" if needed == 1 else "too few are left to catch"
            reason += f", and {enough} enough" if winner is PURSUERS else f", and {too_few}"
        finish(chase, Outcome(winner, reason + ".", how))
    else:
        interrupt(chase, *(NamingTarget(who, who) for who in bereft))


def is_decided(chase: WorkingPosition) -> bool:
    """Whether the pursuers have their catches, or can no longer get them."""
    caught = chase.status.count(Status.CAUGHT)
    return not caught < chase.setup.catches <= caught + len(chase.running())


def finish(chase: WorkingPosition, outcome: Outcome) -> None:
    chase.outcome = outcome
    chase.interrupts = ()
    chase.stage, chase.shaping = DONE, None
    chase.emit("end", f"The {outcome.winner} win.")


class NamingTarget(Interrupt, kind="naming-target"):
    def prompt(self, chase: WorkingPosition) -> str:
        return f"{chase.name(self.who)} must name a new Target"

    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]:
        return tuple(choice_of(f"target {chase.name(who)}", who) for who in chase.running())

    def resolve(self, chase: WorkingPosition, step: Action) -> None:
        if not isinstance(step, Choice):
            raise unknown_step(step)
        take_target(chase, self.who, step.argument)
