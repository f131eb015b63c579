"""Making a move: obstacle rolls on the way, and a pounce where it ends."""

from hexchase.core.actions import Action
from hexchase.pursuit.actions import PASS, Play
from hexchase.pursuit.board import MAJOR_OBSTACLES
from hexchase.pursuit.checks import Exceeds
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import catch, go, spend_use
from hexchase.pursuit.grid import CELL_BITS, Cell, hex_name
from hexchase.pursuit.interrupts import Interrupt, PendingCheck, interrupt
from hexchase.pursuit.move_table import MoveTable
from hexchase.pursuit.moves import Move, move_of
from hexchase.pursuit.position import DONE, MOVED, WorkingPosition
from hexchase.pursuit.tactics.freeze import overfly
from hexchase.pursuit.tactics.tactic import Reaction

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
            _arrive(chase, who, move)


def reach_now(chase: WorkingPosition, who: int) -> MoveTable:
    return chase.abilities[who].reach(chase.conditions[who], chase.shaping)


def _travel(chase: WorkingPosition, who: int, move: Move) -> None:
    """Go as far as the next obstacle roll."""
    reach = reach_now(chase, who)
    done = reach.first_roll(chase.pose(who), move)
    go(chase, who, move_of(move.letters[:done]) if done else move, "move")
    if done and reach.rules.roll_above < DIE:
        interrupt(chase, ObstacleRoll(who, who, move.letters[done:]))
        return
    if done:
        chase.emit("halted", "The obstacle stops {0}: no roll could pass it.", who)
    _arrive(chase, who, move)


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
            _arrive(chase, self.who, move_of(""))


def can_pounce(chase: WorkingPosition, pursuer: int, move: Move, cell: Cell) -> bool:
    """Whether a move that ends in this hex would pounce on a Target there."""
    if not chase.setup.animals[pursuer].flies:
        return True
    return "F" in move.letters and chase.setup.board.terrain[cell] not in MAJOR_OBSTACLES


def _arrive(chase: WorkingPosition, who: int, move: Move) -> None:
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
    pounced = Reacting(prey, who)
    if (who, prey) in chase.misjudged:
        overfly(chase, who, prey)
    elif pounced.legal_actions(chase) == (PASS,):
        catch(chase, who, prey, "pounce")
    else:
        interrupt(chase, pounced)


class Reacting(Interrupt, kind="reacting"):
    def prompt(self, chase: WorkingPosition) -> str:
        return f"{chase.name(self.other)} pounces: {chase.name(self.who)} may play a Reaction"

    def objection(self, chase: WorkingPosition, tactic: Reaction) -> str | None:
        if Condition.SHOCK in chase.conditions[self.who]:
            return "it is in shock"
        if self.who in chase.memory.exposed:
            return "a failed Last Ditch has left it without Reactions for this round"
        if not chase.uses[self.who]:
            return "it has no uses left"
        return tactic.reaction_objection(chase, self.who, self.other)

    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]:
        reactions = chase.abilities[self.who].reactions
        return (*(each.bare for each in reactions if not self.objection(chase, each)), PASS)

    def resolve(self, chase: WorkingPosition, step: Action) -> None:
        if not isinstance(step, Play):
            catch(chase, self.other, self.who, "pounce")
            return
        tactic = step.tactic
        assert isinstance(tactic, Reaction)
        spend_use(chase, self.who)
        chase.memory = chase.memory._replace(reacted=chase.memory.reacted | {self.who})
        chase.emit("tactic", f"{{0}} reacts with {tactic.title}.", self.who, detail=tactic.name)
        interrupt(chase, tactic.reaction(self.who, self.other))
