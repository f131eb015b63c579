"""The progress to be expected of one phase, and sound orders for it."""

from dataclasses import replace
from math import prod
from operator import mul
from typing import Any

from hexchase.overland import progress
from hexchase.overland.checks import advantage_check, advantage_of, asking_check
from hexchase.overland.orders import AID, MOVING, NO, TRY, YES, Activity, Orders, Topic
from hexchase.overland.phase import GATHER_HOURS, tasks_for
from hexchase.overland.points import POINT, worked_out
from hexchase.overland.position import Group, PhaseTotals, Position, TaskKind
from hexchase.overland.preview import successes, tracking_chance
from hexchase.overland.questions import OrderForm, OrderQuestion
from hexchase.overland.setup import Setup
from hexchase.overland.trail import touching

_WORTHWHILE = 0.01
_BOOST_COST = 0.2
"""In points, since the day has only so many boosts."""


def at_pace(pace: Activity) -> Orders:
    return Orders({(Topic.PACE, 0): pace})


class Hour:
    def __init__(self, setup: Setup, position: Position, group: Group) -> None:
        self.setup, self.group = setup, group
        self.position = replace(position, trail=tuple(touching(position, group)))
        self._known_odds: dict[tuple[int, str], tuple[float, float, float]] = {}

    def completed(self, given: Orders, wishes: Orders) -> tuple[Orders, list[OrderQuestion]]:
        """`given`, with each open question answered as wished if it can be, or else plainly."""

        def answer(question: OrderQuestion) -> str:
            wish = wishes.get(question.key)
            return wish if wish in question.choices else question.choices[0]

        form = OrderForm(self.setup, self.position, self.group, Orders(given))
        return form.orders, form.answer_all(answer)

    def sound_orders(self, given: Orders) -> Orders:
        """`given`, with the tracker and each member's part settled for the most progress."""
        # Everyone starts at their quickest, since one alone gains nothing while another is slow.
        members, tile, eager = self.setup.members, self.group.tile, Orders()
        for who in self.group.members:
            eager[Topic.BOOST, who] = YES
            if progress.special_speed(self.setup, tile, who) >= members[who].speed:
                eager[Topic.SPECIAL, who] = YES
        starts = [eager]
        if self.setup.tracks(self.group.side) and (awake := self.position.awake(self.group)):
            ablest = max(awake, key=lambda w: (members[w].bonus("Survival"), members[w].speed))
            swift = max(awake, key=lambda w: members[w].bonus("Survival") + members[w].speed / 2)
            starts = [
                Orders(eager | {(Topic.TRACKER, 0): members[who].name, (Topic.FAST_TRACK, 0): fast})
                for who, fast in dict.fromkeys([(ablest, NO), (swift, NO), (ablest, YES)])
            ]
        return max((self._improved(given, start) for start in starts), key=self._merit)

    def _improved(self, given: Orders, wishes: Orders) -> Orders:
        orders, questions = self.completed(given, wishes)
        merit = self._merit(orders)
        for question in sorted(questions, key=lambda each: each.topic is Topic.BOOST):
            for choice in self._worth_trying(question):
                other = Orders(orders | {question.key: choice})
                if (better := self._merit(other)) > merit + _WORTHWHILE:
                    orders, merit = other, better
        return orders

    def _worth_trying(self, question: OrderQuestion) -> list[str]:
        if question.topic in (Topic.BOOST, Topic.SPECIAL):
            return [NO]
        if question.topic is not Topic.TASK:
            return []
        tries = [choice for choice in question.choices if choice.startswith(TRY)]
        tries.sort(key=lambda choice: prod(self._odds(question.subject, choice)[:2]))
        return [*tries[-1:], *[AID] * (AID in question.choices)]

    def _merit(self, orders: Orders) -> float:
        boosts = sum(orders.has(Topic.BOOST, who) for who in self.group.members)
        return self.expected(orders) - _BOOST_COST * boosts / len(self.group.members)

    def _odds(self, who: int, choice: str) -> tuple[float, float, float]:
        """What an attempt would gain, and its chances of success and of a blunder."""
        if (who, choice) not in self._known_odds:
            advantage = advantage_of(self.setup, self.group, choice)
            check = advantage_check(self.setup, self.position, who, advantage)
            self._known_odds[who, choice] = advantage.gain, check.chance, check.blunder_chance
        return self._known_odds[who, choice]

    def expected(self, orders: Orders) -> float:
        """In points."""
        if orders.pace not in MOVING:
            return 0.0
        setup, position, group = self.setup, self.position, self.group
        tally, tasks = PhaseTotals(group.tile), tasks_for(setup, group, orders)
        paces = {
            who: worked_out(progress.personal(setup, position, group, orders, tally, who))
            for who in group.members
        }
        slowest = min(paces, key=paces.__getitem__)

        def made(**results: Any) -> float:
            totals = PhaseTotals(group.tile, **results)
            return (
                worked_out(progress.group_working(setup, position, group, orders, totals, slowest))
                / POINT
            )

        total = plain = made()
        if triers := [task.who for task in tasks if task.deed is TaskKind.ADVANTAGE]:
            odds = [self._odds(who, orders.on(Topic.TASK, who)) for who in triers]
            gains, chances, blunders = zip(*odds, strict=True)
            gain = max(1, round(sum(map(mul, gains, chances)) / (sum(chances) or 1)))
            most = made(gains=(gain,) * len(triers)) - plain
            first = made(gains=(gain,)) - plain
            total += sum(
                chance * min(most, first + gain * (count - 1))
                for count, chance in enumerate(successes(chances))
                if count
            )
            # A failure slows the group only as far as it makes that member the slowest.
            slowing = [max(0.0, 1 - (paces[who] - paces[slowest]) / POINT) for who in triers]
            unslowed = prod(1 - (1 - p) * by for p, by in zip(chances, slowing, strict=True))
            total -= sum(blunders) + 1 - unslowed
        return max(0.0, total) * tracking_chance(setup, position, group, orders, tally, tasks)

    def by_asking(self) -> float:
        """The progress a phase that Gather Information keeps up, over and over."""
        setup, group = self.setup, self.group
        if not (setup.tracks(group.side) and setup.tiles[group.tile].informants):
            return 0.0
        chance = max(asking_check(setup, who, group.tile).chance for who in group.members)
        informed = Hour(setup, self.position, replace(group, informed=True, worked=0))
        stride = informed.expected(informed.completed(at_pace(Activity.MARCH), Orders())[0])
        return stride * chance / (max(1, GATHER_HOURS - group.busy) + chance)
