"""Making a move: obstacle rolls on the way, and a pounce where it ends."""

from hexchase.pursuit.board import MAJOR_OBSTACLES
from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import go
from hexchase.pursuit.grid import CELL_BITS, Cell, hex_name
from hexchase.pursuit.interrupts import PendingCheck, interrupt
from hexchase.pursuit.move_table import MoveTable
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import DONE, MOVED, WorkingPosition
from hexchase.pursuit.tactics.freeze import overfly
from hexchase.pursuit.tactics.stances import meet_stances

DIE = 6


def make_move(chase: WorkingPosition, who: int, move: Move) -> None:
    chase.stage = MOVED
    plain, pose = chase.abilities[who].plain, chase.poses[who]
    assert pose is not None
    if chase.shaping or chase.conditions[who] or move in plain[pose].risky:
        _travel(chase, who, move)
    else:
        go(chase, who, move, "move")
        if chase.targets[who] is not None:
            arrive(chase, who, move)


def reach_now(chase: WorkingPosition, who: int) -> MoveTable:
    return chase.abilities[who].reach(chase.conditions[who], chase.shaping)


def _travel(chase: WorkingPosition, who: int, move: Move) -> None:
    """Go as far as the next obstacle roll."""
    reach = reach_now(chase, who)
    passes = Condition.FORESEEING in chase.conditions[who] and reach.rules.roll_above < DIE
    done = 0 if passes else reach.first_roll(chase.pose(who), move)
    go(chase, who, move_of(move.letters[:done]) if done else move, "move")
    if done and reach.rules.roll_above < DIE:
        interrupt(chase, ObstacleRoll(who, who, move.letters[done:]))
        return
    if done:
        chase.emit("halted", "The obstacle stops {0}: no roll could pass it.", who)
    arrive(chase, who, move)


class ObstacleRoll(PendingCheck, kind="obstacle-roll"):
    """`word` is the rest of the move."""

    purpose = "{0}'s obstacle roll"
    verdicts = ("stopped", "through")
    distinct = True

    def rule(self, chase: WorkingPosition) -> Exceeds:
        return Exceeds(reach_now(chase, self.who).rules.roll_above)

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            _travel(chase, self.who, move_of(self.word))
        else:
            arrive(chase, self.who, move_of(""))


def can_pounce(chase: WorkingPosition, pursuer: int, move: Move, cell: Cell) -> bool:
    """Whether a move that ends in this hex would pounce on a Target there."""
    if not chase.setup.animals[pursuer].flies:
        return True
    return "F" in move.letters and chase.setup.board.terrain[cell] not in MAJOR_OBSTACLES


def arrive(chase: WorkingPosition, who: int, move: Move) -> None:
    if chase.shaping:
        chase.shaping.after_move(chase, who)
        chase.shaping = None
    prey = chase.targets[who]
    if prey is None:
        return
    here, there = chase.poses[who], chase.poses[prey]
    assert here is not None and there is not None
    cell = here & CELL_BITS
    if cell != there & CELL_BITS or not can_pounce(chase, who, move, cell):
        return
    chase.stage = DONE
    chase.emit("pounce", f"{{0}} pounces on {{1}} at {hex_name(cell)}!", who, prey)
    if (who, prey) in chase.misjudged:
        overfly(chase, who, prey)
    else:
        meet_stances(chase, who, prey)
