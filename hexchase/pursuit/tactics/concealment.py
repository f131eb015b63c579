"""Tactics that make pursuers lose track."""

from collections.abc import Sequence

from hexchase.core.sums import Term
from hexchase.pursuit.board import OBSTACLES, Terrain
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import afflict, lose_track
from hexchase.pursuit.grid import (
    cell_of,
    neighbours,
)
from hexchase.pursuit.interrupts import Contest
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.affecting import Affecting, Arc, on_foot
from hexchase.pursuit.tactics.gate import profession
from hexchase.pursuit.tactics.reaction import Reaction, ReactionCheck
from hexchase.pursuit.tactics.tactic import Source, Timing


def _ground_about(chase: WorkingPosition, who: int) -> list[Terrain | None]:
    cell = cell_of(chase.pose(who))
    return [*map(chase.setup.board.terrain.get, [cell, *neighbours(cell)])]


class Hiding(Affecting):
    """A Target hides from its own pursuers, after its move."""

    timing = Timing.AFTER
    for_targets = True
    hides = True

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return chase.pursuers_of(who)


class FlashTail(Hiding):
    """If the Target entered an obstacle in this turn, each of its pursuers in its rear arc loses
    track of it.
    """

    name = "flash-tail"
    title = "Flash Tail"
    gist = "Dive through cover, and hunters behind you lose you."
    gate = profession("scout")
    arc = Arc.REAR
    needs = "none of its pursuers is in its rear arc"

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if OBSTACLES.isdisjoint(map(chase.setup.board.terrain.get, chase.entered())):
            return "it has not entered an obstacle in this turn"
        return super().objection(chase, who)


class QuickConcealCheck(Contest, kind="quick-conceal"):
    purpose = "{0}'s Quick Conceal against {1}"
    ratings = "INT", "INT"
    modifier = Term(3, "cover")

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            lose_track(chase, [self.other])


class QuickConceal(Hiding):
    """In or next to an obstacle, the Target rolls d6 + INT + 3 against the d6 + INT of each of its
    pursuers. Each one that it beats loses track of it.
    """

    name = "quick-conceal"
    title = "Quick Conceal"
    gist = "Duck behind cover, and hunters may lose you."
    gate = profession("spy")
    source = Source.HOUSE
    check = QuickConcealCheck

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if OBSTACLES.isdisjoint(_ground_about(chase, who)):
            return "it is not in or next to an obstacle"
        return None


class TreeDash(Hiding):
    """In or next to a tree, the Target makes each of its ground pursuers lose track of it."""

    name = "tree-dash"
    title = "Tree Dash"
    gist = "Dart round a tree, and hunters on the ground lose you."
    gate = profession("grifter")
    source = Source.HOUSE
    needs = "none of its pursuers is on the ground"

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return on_foot(chase, who)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if Terrain.TREE not in _ground_about(chase, who):
            return "it is not in or next to a tree"
        return super().objection(chase, who)


class Spray(Affecting):
    """Each pursuer in the rear arc within PD 2, raptors too, loses track of its Target."""

    name = "spray"
    title = "Spray"
    gist = "Make a stink, and hunters right behind you lose their prey."
    timing = Timing.EITHER
    gate = profession("burglar")
    source = Source.TABLETOP_NAME
    within = 2
    arc = Arc.REAR
    hides = True
    needs = "no pursuer with a Target is in its rear arc within 2 hexes"

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return [each for each in chase.setup.pursuers if chase.targets[each] is not None]


class PlayDeadCheck(ReactionCheck, kind="play-dead"):
    purpose = "{0}'s Play Dead against {1}"
    ratings = "MYS", "INT"

    def succeed(self, chase: WorkingPosition) -> None:
        chase.emit("missed", "{0} sniffs at {1} and leaves it for dead.", self.other, self.who)
        lose_track(chase, [self.other])
        afflict(chase, self.who, [self.who], Condition.STOPPED)


class PlayDead(Reaction):
    """When pounced on, roll d6 + MYS against the pursuer's d6 + INT. If it is higher, the pursuer
    loses track, and this fugitive is stopped: it loses its next turn.
    """

    name = "play-dead"
    title = "Play Dead"
    gist = "Flop over when pounced on, and the hunter may lose interest."
    timing = Timing.REACTION
    gate = profession("shaman")
    source = Source.HOUSE
    steers = catches = False
    hides = True
    reaction = PlayDeadCheck

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        raise AssertionError("it is only a Reaction")
