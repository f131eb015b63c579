"""Last Ditch."""

from hexchase.core.actions import Action
from hexchase.pursuit.actions import PASS, unknown_step
from hexchase.pursuit.checks import Exceeds, FaceTable, rating
from hexchase.pursuit.effects import (
    catch,
    leave,
    place,
)
from hexchase.pursuit.grid import (
    CELL_BITS,
    cell_of,
    facing_of,
    pose_of,
)
from hexchase.pursuit.interrupts import Interrupt, PendingCheck, interrupt
from hexchase.pursuit.position import DONE, Status, WorkingPosition
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.tactic import (
    Tactic,
    Timing,
)

RATINGS = ("SPD", "INT", "CON")
NUMBER = 6
SEIZE = Action("seize")


class LastDitch(Tactic):
    """On the edge of the board, the Target stakes all. One d6 picks SPD, INT or CON; if another
    plus that rating beats 6, it escapes with every fugitive within PD 1. If not, they have no
    Reactions this round, and the nearest pursuer may seize it at once.
    """

    name = "last-ditch"
    title = "Last Ditch"
    gist = "At the edge, risk everything on one wild leap to safety."
    timing = Timing.EITHER
    for_targets = True
    steers = False

    def can_arise(self, setup: Setup) -> bool:
        return bool(setup.ditches)

    def objection(self, chase: WorkingPosition, who: int) -> str | None:
        if chase.setup.allows_last_ditch(chase.pose(who) & CELL_BITS):
            return None
        if chase.setup.last_ditch is None:
            return "it is not on an edge hex"
        return "it is not on one of the edge hexes where this board allows it"

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        chase.stage = DONE
        interrupt(chase, PickRating(who, who))


class PickRating(PendingCheck, kind="last-ditch-rating"):
    purpose = "The rating for {0}'s Last Ditch"
    verdicts = RATINGS
    hoped_for = False

    def rule(self, chase: WorkingPosition) -> FaceTable:
        return FaceTable((0, 0, 1, 1, 2, 2))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        interrupt(chase, LastDitchCheck(self.who, self.who, RATINGS[result]))


class LastDitchCheck(PendingCheck, kind="last-ditch"):
    """`word` is the rating that was picked."""

    purpose = "{0}'s Last Ditch"

    def rule(self, chase: WorkingPosition) -> Exceeds:
        return Exceeds(NUMBER, rating(chase.animal(self.who), self.word))

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        who, party = self.who, chase.party(self.who)
        if result:
            leave(chase, party, Status.ESCAPED, "gets away by a Last Ditch", "last-ditch")
        else:
            chase.memory = chase.memory._replace(exposed=chase.memory.exposed.union(party))
            nearest = min(chase.setup.pursuers, key=lambda pursuer: chase.pd(who, pursuer))
            interrupt(chase, Seizing(nearest, who))


class Seizing(Interrupt, kind="seizing"):
    def prompt(self, chase: WorkingPosition) -> str:
        return f"The Last Ditch failed: {chase.name(self.who)} may seize {chase.name(self.other)}"

    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]:
        return SEIZE, PASS

    def resolve(self, chase: WorkingPosition, step: Action) -> None:
        if step == SEIZE:
            cell, facing = cell_of(chase.pose(self.other)), facing_of(chase.pose(self.who))
            place(chase, self.who, pose_of(cell, facing))
            catch(chase, self.who, self.other, "seized")
        elif step == PASS:
            chase.emit("pass", "{0} lets {1} be.", self.who, self.other)
        else:
            raise unknown_step(step)
