"""Tactics that hinder a fugitive from close by: Worry, Slap and Bash."""

from collections.abc import Sequence

from hexchase.pursuit.animals import Age, Kind, Trait
from hexchase.pursuit.conditions import ROLLED_UP, Condition
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.affecting import Affecting, AimedAtOne, Arc
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.tactic import Timing

UNTOUCHABLE = frozenset({ROLLED_UP, Condition.FORESEEING})


class Worry(Affecting):
    """Its Target, in the front arc within PD 2, is rattled: it can play no tactic and turn only
    one hexside in its next turn.
    """

    name = "worry"
    title = "Worry"
    gist = "Snap at your prey, so that it can play no tricks."
    timing = Timing.EITHER
    gate = Gate((Kind.CHASER,), Age.MATURE)
    within = 2
    arc = Arc.FRONT
    foiled_by = UNTOUCHABLE
    inflicts = Condition.RATTLED
    needs = "it has no Target in its front arc within 2 hexes"

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        target = chase.targets[who]
        return () if target is None else (target,)


class Slap(AimedAtOne):
    """An adjacent fugitive in the front arc is rattled: it can play no tactic and turn only one
    hexside in its next turn.
    """

    name = "slap"
    title = "Slap"
    gist = "Swat an animal in front of you, so that it can play no tricks."
    timing = Timing.EITHER
    gate = Gate((Kind.STALKER, Kind.BRUTE), Age.YOUNG_ADULT)
    within = 1
    arc = Arc.FRONT
    foiled_by = UNTOUCHABLE
    inflicts = Condition.RATTLED
    needs = "it needs an adjacent fugitive in its front arc"


class Bash(AimedAtOne):
    """A fugitive that was adjacent but not directly ahead, at any point of this turn, is
    staggered: its allowance is 1 in its next turn, with no Speed Burst or Vault.
    """

    name = "bash"
    title = "Bash"
    gist = "Barge an animal as you pass, so that it can hardly move."
    timing = Timing.EITHER
    gate = Gate((Kind.BRUTE,), Age.MATURE, traits=(Trait.CANID,))
    within = 1
    arc = Arc.ALONGSIDE
    from_trail = True
    foiled_by = UNTOUCHABLE
    inflicts = Condition.STAGGERED
    needs = "it needs a fugitive that was adjacent in this turn, but not directly ahead"
