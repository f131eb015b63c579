"""Tactics that make pursuers lose track: Flash Tail, Quick Conceal and Tree Dash."""

from hexchase.pursuit.animals import Kind
from hexchase.pursuit.board import OBSTACLES, Terrain
from hexchase.pursuit.checks import Opposed, rating
from hexchase.pursuit.effects import lose_track
from hexchase.pursuit.grid import cell_of, in_rear_arc, neighbours
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Gate, Source, TargetsTactic, Timing


class FlashTail(TargetsTactic):
    """If the Target entered an obstacle in this turn, each of its pursuers in its rear arc loses
    track of it.
    """

    name = "flash-tail"
    title = "Flash Tail"
    timing = Timing.AFTER
    gate = Gate((Kind.FUGITIVE,), profession="scout")

    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None:
        if OBSTACLES.isdisjoint(map(chase.setup.board.terrain.get, chase.entered())):
            return "it has not entered an obstacle in this turn"
        return None if self._behind(chase, who) else "none of its pursuers is in its rear arc"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        lose_track(chase, who, self._behind(chase, who))

    def _behind(self, chase: WorkingPosition, who: int) -> list[int]:
        pose = chase.pose(who)
        return [each for each in chase.pursuers_of(who) if in_rear_arc(pose, chase.pose(each))]


class QuickConcealCheck(PendingCheck, kind="quick-conceal"):
    purpose = "{0}'s Quick Conceal against {1}"

    def rule(self, chase: WorkingPosition) -> Opposed:
        return Opposed(
            rating(chase.animal(self.who), "INT"), rating(chase.animal(self.other), "INT")
        )

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            lose_track(chase, self.who, [self.other])


class QuickConceal(TargetsTactic):
    """In or next to an obstacle, the Target rolls d6 + INT against the d6 + INT of each of its
    pursuers. Each one that it beats loses track of it.
    """

    name = "quick-conceal"
    title = "Quick Conceal"
    timing = Timing.AFTER
    gate = Gate((Kind.FUGITIVE,), profession="spy")
    source = Source.HOUSE

    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None:
        cell = cell_of(chase.pose(who))
        if OBSTACLES.isdisjoint(map(chase.setup.board.terrain.get, [cell, *neighbours(cell)])):
            return "it is not in or next to an obstacle"
        return None

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        interrupt(chase, *(QuickConcealCheck(who, pursuer) for pursuer in chase.pursuers_of(who)))


class TreeDash(TargetsTactic):
    """In a tree, the Target makes each of its ground pursuers lose track of it."""

    name = "tree-dash"
    title = "Tree Dash"
    timing = Timing.AFTER
    gate = Gate((Kind.FUGITIVE,), profession="grifter")
    source = Source.HOUSE

    def objection_as_target(self, chase: WorkingPosition, who: int) -> str | None:
        if chase.terrain_under(who) is not Terrain.TREE:
            return "it is not in a tree"
        return None if self._on_foot(chase, who) else "none of its pursuers is on the ground"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        lose_track(chase, who, self._on_foot(chase, who))

    def _on_foot(self, chase: WorkingPosition, who: int) -> list[int]:
        return [each for each in chase.pursuers_of(who) if not chase.animal(each).flies]
