"""Damage, fatigue and healing."""

from dataclasses import replace

from hexchase.overland.orders import REFRESH, Activity, Orders, Topic
from hexchase.overland.position import CONDITIONS, Condition, MemberState, Position, Task, TaskKind
from hexchase.overland.setup import Member, Setup
from hexchase.overland.working_position import WorkingPosition


def hustle_damage(hustles: int) -> int:
    """For the hustle that follows so many others in the day, which is at least one."""
    return 1 << (hustles - 1)


def bruised(body: MemberState, amount: int) -> MemberState:
    return replace(body, nonlethal=body.nonlethal + amount)


def tired(body: MemberState, damage: int, by_tactic: bool = True) -> MemberState:
    """Only a tactic drives the exhausted on until they drop."""
    worst = Condition.UNCONSCIOUS if by_tactic else Condition.EXHAUSTED
    severity = body.weariness.severity
    wearier = CONDITIONS[severity + (severity < worst.severity)]
    return replace(body, nonlethal=body.nonlethal + damage, weariness=wearier)


def refreshed(body: MemberState) -> MemberState:
    return replace(body, weariness=CONDITIONS[max(0, body.weariness.severity - 1)])


def mended(body: MemberState, amount: int) -> MemberState:
    """Healing the last of the nonlethal damage ends the fatigue."""
    if not body.nonlethal:
        return body
    left = max(0, body.nonlethal - amount)
    return replace(body, nonlethal=left, weariness=body.weariness if left else Condition.FRESH)


def after_hour(body: MemberState, pace: Activity, forced: bool, hustles: int) -> MemberState:
    """What an hour does to a member, before any roll. `hustles` are the day's earlier ones."""
    if pace is Activity.HUSTLE:
        return tired(body, hustle_damage(hustles)) if hustles and body.awake else body
    if pace in (Activity.REST, Activity.CAMP) and body.weariness is Condition.EXHAUSTED:
        body = refreshed(body)
    return body if forced else mended(body, 1)


def slept(body: MemberState, hours: int) -> MemberState:
    return replace(mended(body, hours), weariness=Condition.FRESH, exposures=0, boosts=0)


def healed(member: Member, body: MemberState, amount: int) -> MemberState:
    """Healing mends both kinds of damage."""
    hit_points = min(member.hit_points, body.hit_points + amount)
    return mended(replace(body, hit_points=hit_points), amount)


def patient_of(setup: Setup, position: Position, orders: Orders, healer: int) -> int:
    """The one whom the healer was told to tend, or else the worst hurt."""
    members, name = setup.members, orders.on(Topic.PATIENT, healer).partition(" ")[2]
    return max(
        position.group.members,
        key=lambda who: (members[who].name == name, position.bodies[who].damage(members[who])),
    )


def recover(chase: WorkingPosition, healer: int) -> None:
    """The Recovery tactic. Healing that takes dice is left as a task."""
    members, who = chase.setup.members, patient_of(chase.setup, chase.now, chase.orders, healer)
    amount, body = members[healer].heals, chase.now.bodies[who]
    if chase.orders.on(Topic.PATIENT, healer).startswith(REFRESH):
        chase.emit_of(healer, "healing", f"refreshes {members[who].name}.")
        chase.set_body(who, refreshed(body))
    elif amount.dice:
        chase.do_next(Task(TaskKind.HEAL, healer))
    else:
        chase.emit_of(healer, "healing", f"heals {members[who].name} by {amount}.")
        chase.set_body(who, healed(members[who], body, amount.plus))
