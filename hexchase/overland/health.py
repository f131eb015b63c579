"""Damage, fatigue and healing."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexchase.overland.position import Condition
from hexchase.overland.working_position import WorkingPosition

_CONDITIONS = list(Condition)


def wearier(condition: Condition, by_tactic: bool = True) -> Condition:
    """Only a tactic drives the exhausted on until they drop."""
    if condition is Condition.EXHAUSTED and not by_tactic:
        return condition
    return _CONDITIONS[min(condition.severity + 1, len(_CONDITIONS) - 1)]


def hustle_damage(hustles: int) -> int:
    """For the hustle that follows so many others in the day."""
    return 1 << (hustles - 1) if hustles else 0


@contextmanager
def watching(chase: WorkingPosition, who: int) -> Iterator[None]:
    """Tell of any change in a member's condition."""
    before = chase.now.bodies[who].condition
    yield
    if (after := chase.now.bodies[who].condition) is not before:
        chase.emit_of(who, "condition", f"is {after}{' again' * (after is Condition.FRESH)}.")


def bruise(chase: WorkingPosition, who: int, amount: int) -> None:
    chase.change_body(who, nonlethal=chase.now.bodies[who].nonlethal + amount)


def tire(chase: WorkingPosition, who: int, by_tactic: bool = True) -> None:
    chase.change_body(who, weariness=wearier(chase.now.bodies[who].weariness, by_tactic))


def wound(chase: WorkingPosition, who: int, amount: int) -> None:
    chase.change_body(who, hit_points=max(0, chase.now.bodies[who].hit_points - amount))


def mend(chase: WorkingPosition, who: int, amount: int) -> None:
    """Healing the last of the nonlethal damage ends the fatigue."""
    body = chase.now.bodies[who]
    if body.nonlethal:
        left = max(0, body.nonlethal - amount)
        chase.change_body(
            who, nonlethal=left, weariness=body.weariness if left else Condition.FRESH
        )


def recover(chase: WorkingPosition, healer: int) -> None:
    """The Recovery tactic, spent on whoever is worst off."""
    members, bodies = chase.setup.members, chase.now.bodies

    def need(who: int) -> tuple[bool, int, int]:
        hurt = bodies[who].damage(members[who])
        return hurt > 0, bodies[who].condition.severity, hurt

    patient, amount = max(chase.group.members, key=need), members[healer].heals
    chase.emit_of(healer, "healing", f"heals {members[patient].name} by {amount}.")
    with watching(chase, patient):
        healed = min(members[patient].hit_points, bodies[patient].hit_points + amount)
        chase.change_body(patient, hit_points=healed)
        mend(chase, patient, amount)


def sleep(chase: WorkingPosition, who: int, hours: int) -> None:
    with watching(chase, who):
        mend(chase, who, hours)
        chase.change_body(who, weariness=Condition.FRESH, exposures=0, boosts=0)
