"""Whether a stored position can belong to a scenario."""

from hexchase.core.sides import FUGITIVES, PURSUERS
from hexchase.overland.actions import DECISIONS, legal_actions, order_form
from hexchase.overland.checks import on_offer
from hexchase.overland.orders import TRY, Activity, Order, Orders, Topic
from hexchase.overland.position import Group, Position, Status, Task, TaskKind, Trap
from hexchase.overland.rulings import SHIFTS
from hexchase.overland.setup import HOURS_A_DAY, MOST_DAYS, SPEEDS, WAKING_HOURS, Setup
from hexchase.overland.terrain import TOOLS

_COUNTS = range(1_000_000)
_STOPS = {*TaskKind} - {*DECISIONS, TaskKind.SET_OUT, TaskKind.MOVE, TaskKind.WIND_DOWN}
"""The tasks at which play stops though there is nothing to choose."""


def validate(setup: Setup, position: Position) -> str | None:
    tests = {
        "a ruling is out of range": _changes_are_valid,
        "the clock or the weather is out of range": _clock_is_valid,
        "the members are not this scenario's": _members_are_valid,
        "a group is not where a group can be": _groups_are_valid,
        "the trail or a trap is off the map": _trail_is_valid,
        "the phase in hand cannot be played": _phase_is_valid,
    }
    return next(
        (problem for problem, is_valid in tests.items() if not is_valid(setup, position)), None
    )


def _all_counts(*numbers: int) -> bool:
    return all(number in _COUNTS for number in numbers)


def _changes_are_valid(setup: Setup, position: Position) -> bool:
    changes = position.changes
    return (
        position.tracking_shift in SHIFTS
        and position.advantage_shift in SHIFTS
        and all(speed in SPEEDS for _, speed in changes.speeds)
        and setup.days <= MOST_DAYS
        and all(
            each.members <= set(range(len(setup.members)))
            and _all_counts(each.nonlethal, abs(each.progress), abs(each.tracking))
            for each in changes.tactics
        )
        and (changes.traps is None or (position.blind and setup.traps.damage.can_be_rolled))
    )


def _clock_is_valid(setup: Setup, position: Position) -> bool:
    return (
        0 <= position.hour < setup.days * HOURS_A_DAY + position.blind
        and position.hour_of_day <= WAKING_HOURS
        and _all_counts(position.sky.rained, position.sky.cover_hours, position.phases)
        and 0 <= position.sky.idle <= position.sky.rained
        and not (position.blind and setup.race)
        and all(0 <= each.spent <= each.of > 0 for each in position.arrivals)
    )


def _members_are_valid(setup: Setup, position: Position) -> bool:
    bodies = position.bodies
    if len(bodies) != len(setup.members):
        return False
    grouped = sorted(who for group in position.groups for who in group.members)
    sides = (PURSUERS,) if position.blind else (FUGITIVES, PURSUERS)
    present = (who for side in sides for who in setup.members_of(side))
    running = [who for who in present if bodies[who].fate is Status.RUNNING]
    return (
        all(_all_counts(b.hit_points, b.nonlethal, b.exposures, b.boosts) for b in bodies)
        and (position.outcome is not None or grouped == running)
        and all(position.groups_of(side) for side in sides)
    )


def _on_map(setup: Setup, place: Group | Trap) -> bool:
    return place.tile in setup.to_goal and 0 <= place.progress <= setup.tiles[place.tile].length


def _groups_are_valid(setup: Setup, position: Position) -> bool:
    return all(
        _on_map(setup, group)
        and group.members
        and set(group.members) <= set(setup.members_of(group.side))
        and set(group.follows) <= set(setup.members_of(FUGITIVES))
        and all(0 <= count <= HOURS_A_DAY for count in (group.worked, group.hustles, group.delay))
        and _all_counts(group.tools, group.busy, group.most_advantages or 0)
        and all(_all_counts(each.dc, each.gain) for each in group.advantages or ())
        and (position.arrivals or group.tile != setup.destination)
        for group in position.groups
    )


def _trail_is_valid(setup: Setup, position: Position) -> bool:
    return all(_on_map(setup, trap) for trap in position.traps) and all(
        _on_map(setup, Trap(each.tile, each.end))
        and 0 <= each.start <= each.end
        and _all_counts(each.rain, position.hour - each.hour)
        and each.walkers
        and set(each.walkers) <= set(setup.members_of(FUGITIVES))
        and set(each.tactics) <= set(range(len(setup.tactics)))
        for each in position.trail
    )


def _phase_is_valid(setup: Setup, position: Position) -> bool:
    tally, agenda = position.tally, position.agenda
    if position.outcome:
        return not position.cut_short or (
            position.group_with(position.acting) is not None
            and tally.tile in setup.to_goal
            and all(_order_is_valid(setup, position, order) for order in position.cut_short)
        )
    return (
        position.group_with(position.acting) is not None
        and tally.tile in setup.to_goal
        and _all_counts(tally.aids, tally.blunders, tally.progress, *tally.gains)
        and all(_order_is_valid(setup, position, order) for order in position.given)
        and len(agenda) > 0
        and all(_task_is_valid(setup, position, task) for task in agenda)
        and _is_in_order(setup, position)
        and (agenda[0].deed in _STOPS or bool(legal_actions(setup, position)))
    )


def _order_is_valid(setup: Setup, position: Position, order: Order) -> bool:
    if order.topic is Topic.PACE:
        return order.choice in tuple(Activity)
    if order.topic is Topic.OWN:
        return order.subject in range(len(setup.tactics))
    if order.topic in (Topic.TASK, Topic.CHORE, Topic.PARTING):
        return order.subject in position.group.members
    return True


def _task_is_valid(setup: Setup, position: Position, task: Task) -> bool:
    if task.who not in range(len(setup.members)):
        return False
    offered = [TRY + each.name for each in on_offer(setup, position.group)]
    if task.deed is TaskKind.ADVANTAGE:
        return Orders.of(position.given).on(Topic.TASK, task.who) in offered
    if task.deed is TaskKind.CRAFT and TRY + TOOLS not in offered:
        return False
    if task.deed is TaskKind.WOUND and not setup.traps.damage.dice:
        return False
    if task.deed is TaskKind.HEAL and not setup.members[task.who].heals.dice:
        return False
    if task.deed is TaskKind.WAIT and not position.blind:
        return False
    if (
        task.deed in (TaskKind.MOVE, TaskKind.FORK, TaskKind.PARTING)
        and not position.tally.progress
    ):
        return False
    return 0 <= task.left <= position.tally.progress


def _is_in_order(setup: Setup, position: Position) -> bool:
    """Orders being given are answers to the questions, and nothing waits behind a decision."""
    first, *later = (task.deed for task in position.agenda)
    moved = False
    for deed in (first, *later):
        if moved and deed in (TaskKind.ADVANTAGE, TaskKind.CRAFT):
            return False
        moved |= deed in (
            TaskKind.SET_OUT,
            TaskKind.MOVE,
            TaskKind.FORK,
            TaskKind.PARTING,
            TaskKind.NOTICE,
        )
    if not DECISIONS.isdisjoint(later):
        return False
    if first is not TaskKind.ORDERS:
        return True
    form, answers = order_form(setup, position), Orders.of(position.given)
    form.orders.clear()
    for question in form.questions():
        if question.key not in answers:
            break
        form.orders[question.key] = answers.pop(question.key)
        if form.orders[question.key] not in question.choices:
            return False
    return not answers and not later
