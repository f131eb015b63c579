"""Tactics that give a fugitive more to do with its turn: Combo, Second Wind and Encourage."""

from collections.abc import Sequence

from hexchase.pursuit.conditions import HELPFUL, UNHARMED, Condition
from hexchase.pursuit.effects import afflict, relieve
from hexchase.pursuit.position import WorkingPosition, put
from hexchase.pursuit.setup import Setup
from hexchase.pursuit.tactics.affecting import AimedAtOne
from hexchase.pursuit.tactics.gate import profession
from hexchase.pursuit.tactics.tactic import Source, Tactic, Timing


class Combo(Tactic):
    """The next two basic tactics that it plays in this turn cost no use. Its allowance in this turn
    is at most 2, but Twist may still be one of the two.
    """

    name = "combo"
    title = "Combo"
    gist = "Slow down to play two tricks for the price of one."
    timing = Timing.BEFORE
    gate = profession("runner")
    source = Source.TABLETOP_NAME
    catches = False
    free_plays = 2

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        chase.free_plays = self.free_plays
        chase.emit("note", "{0}'s next two basic tactics in this turn cost no use.", who)
        afflict(chase, who, [who], Condition.SLOWED)


class SecondWind(Tactic):
    """This fugitive and each one within PD 1 lose all their harmful conditions, Shock too. If it
    had none itself, it is heartened: its allowance is one higher in this turn. No condition bars
    this tactic.
    """

    name = "second-wind"
    title = "Second Wind"
    gist = "Shake off your troubles, or else run a little farther."
    timing = Timing.BEFORE
    gate = profession("empath")
    source = Source.TABLETOP_NAME
    barred_by = UNHARMED
    catches = False

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        is_fresh = chase.conditions[who] <= HELPFUL
        for each in chase.party(who):
            if harms := chase.conditions[each] - HELPFUL:
                relieve(chase, each, harms)
                adjectives = " or ".join(harm.adjective for harm in sorted(harms))
                chase.emit("note", f"{{1}} is no longer {adjectives}.", who, each)
        if is_fresh:
            afflict(chase, who, [who], Condition.HEARTENED)


class Encourage(AimedAtOne):
    """Another fugitive within PD 4 is heartened: its allowance is one higher in its next turn. It
    also regains a use, up to its SPD, unless it has Encourage itself.
    """

    name = "encourage"
    title = "Encourage"
    gist = "Cheer a friend on, and give it back a trick."
    timing = Timing.EITHER
    gate = profession("storyteller")
    source = Source.TABLETOP_NAME
    inflicts = Condition.HEARTENED
    needs = "it needs another fugitive within 4 hexes"
    earshot = 4

    def can_arise(self, setup: Setup) -> bool:
        return len(setup.fugitives) > 1

    def candidates(self, chase: WorkingPosition, who: int) -> Sequence[int]:
        return chase.setup.fugitives

    def reaches(self, chase: WorkingPosition, who: int, other: int) -> bool:
        return other != who and chase.pd(who, other) <= self.earshot

    def perform(self, chase: WorkingPosition, who: int, argument: int) -> None:
        super().perform(chase, who, argument)
        # Two storytellers could otherwise pass one use to and fro for ever.
        if self in chase.abilities[argument].tactics:
            return
        if chase.uses[argument] < chase.animal(argument).full_uses:
            chase.uses = put(chase.uses, argument, chase.uses[argument] + 1)
            chase.emit("note", "{1} regains a use.", who, argument)
