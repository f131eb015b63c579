"""Choosing whom to hunt: Switch Target and Find Target."""

from hexchase.pursuit.actions import Play
from hexchase.pursuit.effects import take_target
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.affecting import AimedAtOne
from hexchase.pursuit.tactics.gate import PURSUING, Gate
from hexchase.pursuit.tactics.tactic import Tactic, Timing


class SwitchTarget(AimedAtOne):
    """Take as Target any fugitive but the present one, or one that it has lost track of."""

    name = "switch-target"
    title = "Switch Target"
    gist = "Hunt somebody else."
    timing = Timing.BEFORE
    gate = Gate(PURSUING)
    needs = "there is no other fugitive to hunt"

    def can_arise(self, setup: Setup) -> bool:
        return len(setup.fugitives) > 1

    def affected(self, chase: WorkingPosition, who: int) -> list[int]:
        old = chase.targets[who], chase.lost[who]
        return [each for each in chase.running() if each not in old]

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        take_target(chase, who, argument)


class FindTarget(Tactic):
    """Having lost track of a fugitive, stay in place and regain it as Target. This costs the turn
    but no use.
    """

    name = "find-target"
    title = "Find Target"
    gist = "Stop and sniff out the prey that you lost."
    timing = Timing.INSTEAD
    gate = Gate(PURSUING)
    costs_a_use = steers = catches = False

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        return () if chase.lost[who] is None else self.every_play

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        return None if self.plays(chase, who) else "it has not lost track of anybody"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        lost = chase.lost[who]
        assert lost is not None
        take_target(chase, who, lost)
