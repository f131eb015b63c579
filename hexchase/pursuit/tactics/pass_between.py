"""Pass Between."""

from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.effects import spend_use, take_target
from hexchase.pursuit.grid import CELL_BITS, LENGTHS
from hexchase.pursuit.interrupts import PendingCheck
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.affecting import AimedAtOne
from hexchase.pursuit.tactics.tactic import Timing


class PassBetweenCheck(PendingCheck, kind="pass-between"):
    purpose = "{0}'s roll to draw {1} off"

    def rule(self, chase: WorkingPosition) -> Exceeds:
        return Exceeds(3)

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            take_target(chase, self.other, self.who)
            spend_use(chase, self.other)


class PassBetween(AimedAtOne):
    """Having crossed a shortest route between a pursuer and another fugitive that is its Target,
    roll a d6. On 4 to 6 this fugitive becomes the Target, and the pursuer loses a use.
    """

    name = "pass-between"
    title = "Pass Between"
    gist = "Run between a hunter and a friend, so that it chases you."
    timing = Timing.AFTER
    check = PassBetweenCheck
    needs = "it has not passed between a pursuer and another Target in this turn"

    def can_arise(self, setup: Setup) -> bool:
        return len(setup.fugitives) > 1

    def affected(self, chase: WorkingPosition, who: int) -> list[int]:
        poses, targets, entered, found = chase.poses, chase.targets, chase.entered(), []
        for other in chase.setup.pursuers if entered else ():
            target = targets[other]
            if target is None or target == who:
                continue
            hunter, hunted = poses[other], poses[target]
            assert hunter is not None and hunted is not None
            hunter &= CELL_BITS
            hunted &= CELL_BITS
            apart = LENGTHS[hunted - hunter]
            for cell in entered:
                there = LENGTHS[cell - hunter]
                if 0 < there < apart and there + LENGTHS[hunted - cell] == apart:
                    found.append(other)
                    break
        return found
