"""Tactics that give a free step: Speed Burst, Tumble and Hurry."""

from collections.abc import Mapping
from typing import ClassVar

from hexchase.pursuit.actions import Play
from hexchase.pursuit.animals import Age, Kind
from hexchase.pursuit.conditions import NO_TACTICS, Condition
from hexchase.pursuit.effects import afflict, go
from hexchase.pursuit.grid import (
    CELL_BITS,
    FACING_BITS,
    LEFT,
    RIGHT,
    STEPS,
)
from hexchase.pursuit.moves import move_of
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.gate import PURSUING, Gate, profession
from hexchase.pursuit.tactics.reaction import Reaction, ReactionCheck
from hexchase.pursuit.tactics.tactic import EITHER_WAY, Source, Stepping, Timing


class Dodging(Stepping, Reaction):
    """Its step can also be taken as a Reaction."""

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return self.objection(chase, who)

    def reaction_plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        return self.plays(chase, who)


class SpeedBurstCheck(ReactionCheck, kind="speed-burst"):
    purpose = "{0}'s Speed Burst against {1}"
    ratings = "SPD", "INT"

    def succeed(self, chase: WorkingPosition) -> None:
        go(chase, self.who, move_of("F"))


class SpeedBurst(Dodging):
    """Take one free step ahead, whatever the obstacle. As a Reaction to a pounce, the step needs
    d6 + SPD to beat the pursuer's d6 + INT.
    """

    name = "speed-burst"
    title = "Speed Burst"
    gist = "Dash one extra hex ahead."
    timing = Timing.EITHER
    barred_by = NO_TACTICS | {Condition.STAGGERED}
    reaction = SpeedBurstCheck

    def letters(self, argument: int) -> str:
        return "F"

    def plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        pose = chase.poses[who]
        assert pose is not None
        return self.every_play if chase.may_enter(who, pose + STEPS[pose & FACING_BITS]) else ()


_SIDEWAYS = {LEFT: "<", RIGHT: ">"}


class TumbleCheck(ReactionCheck, kind="tumble"):
    purpose = "{0}'s Tumble against {1}"
    ratings = "AGI", "AGI"

    def succeed(self, chase: WorkingPosition) -> None:
        go(chase, self.who, move_of(_SIDEWAYS[EITHER_WAY[self.word]]))


class Tumble(Dodging):
    """Take one free step into the hex ahead-left or ahead-right, and keep the same facing. It must
    be the only tactic of its turn. As a Reaction to a pounce, the step needs d6 + AGI to beat the
    pursuer's d6 + AGI.
    """

    name = "tumble"
    title = "Tumble"
    gist = "Roll one hex to the side."
    timing = Timing.EITHER
    gate = profession("maverick")
    source = Source.TABLETOP_NAME
    variants: ClassVar[Mapping[str, int]] = EITHER_WAY
    reaction = TumbleCheck

    def letters(self, argument: int) -> str:
        return _SIDEWAYS[argument]

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        if chase.played and who == chase.queue[0]:
            return "it must be the only tactic of its turn"
        return super().variant_objection(chase, who, play)

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        super().perform(chase, who, argument)
        if chase.poses[who] is not None:
            afflict(chase, who, [who], Condition.HEMMED)


class Hurry(Stepping):
    """Take one free step ahead, or up to two for a Stalker, but never end on the hex of any
    pursuer's Target.
    """

    name = "hurry"
    title = "Hurry"
    gist = "Run a little farther after your move."
    timing = Timing.AFTER
    gate = Gate(PURSUING, Age.SUB_ADULT)
    variants: ClassVar[Mapping[str, int]] = {"": 1, "2": 2}

    def letters(self, argument: int) -> str:
        return "F" * argument

    def variant_objection(self, chase: WorkingPosition, who: int, play: Play) -> str | None:
        if play.argument > 1 and chase.animal(who).kind is not Kind.STALKER:
            return "only a Stalker can hurry two hexes"
        assert play.move is not None
        end = play.move.end(chase.pose(who)) & CELL_BITS
        for target in chase.targets:
            if target is not None and chase.pose(target) & CELL_BITS == end:
                return "it may not end on a Target's hex"
        return super().variant_objection(chase, who, play)
