"""Damage, fatigue and healing."""

from collections.abc import Iterator
from contextlib import contextmanager

from hexchase.overland.position import Condition
from hexchase.overland.trek import Trek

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
def watching(trek: Trek, who: int) -> Iterator[None]:
    """Tell of any change in a member's condition."""
    before = trek.now.bodies[who].condition
    yield
    if (after := trek.now.bodies[who].condition) is not before:
        trek.tell_of(who, "condition", f"is {after}{' again' * (after is Condition.FRESH)}.")


def bruise(trek: Trek, who: int, amount: int) -> None:
    trek.change_body(who, nonlethal=trek.now.bodies[who].nonlethal + amount)


def tire(trek: Trek, who: int, by_tactic: bool = True) -> None:
    trek.change_body(who, weariness=wearier(trek.now.bodies[who].weariness, by_tactic))


def wound(trek: Trek, who: int, amount: int) -> None:
    trek.change_body(who, hit_points=max(0, trek.now.bodies[who].hit_points - amount))


def mend(trek: Trek, who: int, amount: int) -> None:
    """Healing the last of the nonlethal damage ends the fatigue."""
    body = trek.now.bodies[who]
    if body.nonlethal:
        left = max(0, body.nonlethal - amount)
        trek.change_body(who, nonlethal=left, weariness=body.weariness if left else Condition.FRESH)


def recover(trek: Trek, healer: int) -> None:
    """The Recovery tactic, spent on whoever is worst off."""
    members, bodies = trek.setup.members, trek.now.bodies

    def need(who: int) -> tuple[bool, int, int]:
        hurt = bodies[who].damage(members[who])
        return hurt > 0, bodies[who].condition.severity, hurt

    patient, amount = max(trek.group.members, key=need), members[healer].heals
    trek.tell_of(healer, "healing", f"heals {members[patient].name} by {amount}.")
    with watching(trek, patient):
        healed = min(members[patient].hit_points, bodies[patient].hit_points + amount)
        trek.change_body(patient, hit_points=healed)
        mend(trek, patient, amount)


def sleep(trek: Trek, who: int, hours: int) -> None:
    with watching(trek, who):
        mend(trek, who, hours)
        trek.change_body(who, weariness=Condition.FRESH, exposures=0, boosts=0)
