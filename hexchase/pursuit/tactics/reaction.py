"""Answering a pounce."""

from abc import abstractmethod
from typing import ClassVar

from hexchase.core.actions import Action
from hexchase.pursuit.actions import PASS, Play, unknown_step
from hexchase.pursuit.conditions import Condition
from hexchase.pursuit.effects import catch, relieve, spend_use
from hexchase.pursuit.interrupts import Contest, Interrupt, interrupt
from hexchase.pursuit.position import WorkingPosition
from hexchase.pursuit.tactics.tactic import Tactic


class ReactionCheck(Contest):
    """The fugitive against the pursuer that has pounced. `word` is the variant that was played."""

    @abstractmethod
    def succeed(self, chase: WorkingPosition) -> None: ...

    def take_effect(self, chase: WorkingPosition, result: int) -> None:
        if result:
            self.succeed(chase)
        else:
            catch(chase, self.other, self.who, "pounce")


class Reaction(Tactic):
    """A tactic that can answer a pounce. The dice then decide."""

    reaction: ClassVar[type[ReactionCheck]]

    def reaction_objection(self, chase: WorkingPosition, who: int, pursuer: int) -> str | None:
        return None

    def reaction_plays(self, chase: WorkingPosition, who: int) -> tuple[Play, ...]:
        """The ways to react with it, when there is no objection."""
        return (self.bare,)


def await_reaction(chase: WorkingPosition, pursuer: int, prey: int) -> None:
    """A fugitive with no Reaction to play is caught at once."""
    pounced = Reacting(prey, pursuer)
    if pounced.legal_actions(chase) == (PASS,):
        catch(chase, pursuer, prey, "pounce")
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
        if not (chase.uses[self.who] or self._foreseen(chase)):
            return "it has no uses left"
        return tactic.reaction_objection(chase, self.who, self.other)

    def legal_actions(self, chase: WorkingPosition) -> tuple[Action, ...]:
        reactions = chase.abilities[self.who].reactions
        playable = (each for each in reactions if not self.objection(chase, each))
        return (*(play for each in playable for play in each.reaction_plays(chase, self.who)), PASS)

    def resolve(self, chase: WorkingPosition, step: Action) -> None:
        if step == PASS:
            catch(chase, self.other, self.who, "pounce")
            return
        if not (isinstance(step, Play) and isinstance(tactic := step.tactic, Reaction)):
            raise unknown_step(step)
        chase.memory = chase.memory._replace(reacted=chase.memory.reacted | {self.who})
        chase.emit("tactic", f"{{0}} reacts with {tactic.title}.", self.who, detail=tactic.name)
        check = tactic.reaction(self.who, self.other, step.word)
        if self._foreseen(chase):
            chase.emit("note", "{0} saw it coming, and needs no roll and no use.", self.who)
            relieve(chase, self.who, {Condition.FORESEEING})
            check.succeed(chase)
        else:
            spend_use(chase, self.who)
            interrupt(chase, check)

    def _foreseen(self, chase: WorkingPosition) -> bool:
        return Condition.FORESEEING in chase.conditions[self.who]
