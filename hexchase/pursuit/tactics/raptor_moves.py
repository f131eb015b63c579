"""Tactics that shape a raptor's flight: Drift, Wheel and Scissors."""

from hexchase.pursuit.animals import Age, Animal, Kind, Trait
from hexchase.pursuit.conditions import ROLLED_UP, Condition
from hexchase.pursuit.effects import afflict
from hexchase.pursuit.grid import Pose, in_front_arc
from hexchase.pursuit.moves import RAPTOR_LEAST_STEPS, SHARP_PIVOTS, after_a_run, both_ways
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.gate import Gate
from hexchase.pursuit.tactics.tactic import Shaping

DRIFT_EVERY = 5
SCISSORS_COST = 5


class Drift(Shaping):
    """Fly straight with a free sideways step (< or >) after the 5th hex, or the 5th and 10th, and
    so on, all to one side.
    """

    name = "drift"
    title = "Drift"
    gist = "Slide sideways on the wind as you fly."
    gate = Gate((Kind.RAPTOR,), Age.SUB_ADULT)
    needs = "it needs room and allowance to fly 5 hexes straight and then sideways"

    def shapes(self, animal: Animal, allowance: int) -> list[str]:
        return both_ways(
            ("F" * DRIFT_EVERY + "<") * drifts + "F" * (steps - DRIFT_EVERY * drifts)
            for steps in range(DRIFT_EVERY, allowance + 1)
            for drifts in range(1, steps // DRIFT_EVERY + 1)
        )


class Wheel(Shaping):
    """Make a Narrow or Wide Pivot, as a rabbit does. A species that reverses may add one more
    turn at its end.
    """

    name = "wheel"
    title = "Wheel"
    gist = "Make a tight turn in the air."
    gate = Gate((Kind.RAPTOR,), Age.MATURE)
    needs = "it has no room or allowance for a Narrow or Wide Pivot"

    def shapes(self, animal: Animal, allowance: int) -> list[str]:
        last_turns = ("", "L") if Trait.REVERSES in animal.traits else ("",)
        return after_a_run(
            (pivot + last for pivot in SHARP_PIVOTS for last in last_turns), allowance
        )


class Scissors(Shaping):
    """Weave along a straight Run on 5 less allowance. If its Target is in the front arc as the Run
    ends, it is hemmed: it can play no tactic in its next turn.
    """

    name = "scissors"
    title = "Scissors"
    gist = "Weave over your prey, so that it can play no tricks."
    gate = Gate((Kind.RAPTOR,), Age.APEX)
    inflicts = Condition.HEMMED
    needs = "no Run on 5 less allowance ends with its Target in the front arc"

    def shapes(self, animal: Animal, allowance: int) -> list[str]:
        return ["F" * steps for steps in range(RAPTOR_LEAST_STEPS, allowance - SCISSORS_COST + 1)]

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        ends = (move.end(chase.pose(who)) for move in chase.moves(who, self))
        return None if any(self._hemmed(chase, who, end) for end in ends) else self.needs

    def after_move(self, chase: WorkingPosition, who: int) -> None:
        afflict(chase, who, self._hemmed(chase, who, chase.pose(who)), Condition.HEMMED)

    def _hemmed(self, chase: WorkingPosition, who: int, end: Pose) -> list[int]:
        target = chase.targets[who]
        if target is None or ROLLED_UP in chase.conditions[target]:
            return []
        return [target] if in_front_arc(end, chase.pose(target)) else []
