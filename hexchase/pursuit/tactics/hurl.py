"""Hurl, with its damage and its Shock."""

from dataclasses import dataclass

from hexchase.core.dice import Faces
from hexchase.pursuit.animals import Age, Kind, Trait
from hexchase.pursuit.checks import Exceeds, FaceTable, Opposed, shock_check
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, catch
from hexchase.pursuit.interrupts import Contest, PendingCheck, interrupt
from hexchase.pursuit.position import WorkingPosition, put
from hexchase.pursuit.tactics.affecting import AimedAtOne, Arc
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.tactic import Timing

MISS, NEAR_MISS, HIT = range(3)


@dataclass(frozen=True)
class HurlRule(Opposed):
    def __call__(self, faces: Faces) -> int:
        own, rival = self.totals(faces)
        return HIT if own > rival else NEAR_MISS if own == rival else MISS


class HurlCheck(Contest, kind="hurl"):
    purpose = "{0}'s Hurl at {1}"
    verdicts = ("a miss", "a near miss", "a hit")
    ratings = "AGI", "SPD"
    reading = HurlRule

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result == NEAR_MISS:
            interrupt(chase, ShockCheck(self.other, self.who))
        elif result == HIT:
            afflict(chase, self.who, [self.other], Condition.STOPPED)
            if Trait.HURLS_LARGE in chase.animal(self.who).traits:
                interrupt(chase, Damage(self.who, self.other))
            else:
                _wound(chase, self.who, self.other, 1)


class Hurl(AimedAtOne):
    """Throw something at a fugitive in the front arc within PD 3: d6 + AGI against its d6 + SPD.
    Higher, and it loses its next turn and 1 HP (a d6 from a bear), and is caught at 0 HP. Equal,
    and it falls into Shock unless d6 + MYS beats 4.
    """

    name = "hurl"
    title = "Hurl"
    gist = "Throw something at an animal in front of you."
    timing = Timing.EITHER
    gate = Gate((Kind.BRUTE,), Age.APEX)
    within = 3
    arc = Arc.FRONT
    check = HurlCheck
    inflicts = Condition.STOPPED
    catches = True
    needs = "it needs a fugitive in its front arc within 3 hexes"


class Damage(PendingCheck, kind="hurl-damage"):
    purpose = "The damage to {1}"
    verdicts = ()
    hoped_for = False

    def rule(self, chase: WorkingPosition) -> FaceTable:
        return FaceTable()

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        _wound(chase, self.who, self.other, result)


class ShockCheck(PendingCheck, kind="shock"):
    purpose = "{0}'s Shock check"

    def rule(self, chase: WorkingPosition) -> Exceeds:
        return shock_check(chase.animal(self.who))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if not result:
            afflict(chase, self.other, [self.who], Condition.SHOCK)


def _wound(chase: WorkingPosition, brute: int, fugitive: int, damage: int) -> None:
    left = max(chase.hp[fugitive] - damage, 0)
    chase.hp = put(chase.hp, fugitive, left)
    chase.emit("damage", f"{{1}} loses {damage} HP and has {left} left.", brute, fugitive)
    if not left:
        catch(chase, brute, fugitive, "hurl")
