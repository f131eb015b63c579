"""The progress to be expected of one phase, and sound orders for it."""

from functools import partial

from hexchase.overland import progress
from hexchase.overland.checks import BLUNDER, advantage_of, advantage_trial, chance_of, skill_check
from hexchase.overland.orders import AID, MOVING, TRY, Activity, Orders, Topic
from hexchase.overland.phase import GATHER_HOURS, jobs_for
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.preview import tracking_chance
from hexchase.overland.questions import OrderForm, OrderQuestion
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT, worked_out


class Hour:
    def __init__(self, setup: Setup, position: Position, group: Group) -> None:
        self.setup, self.position, self.group = setup, position, group
        self._known_odds: dict[tuple[int, str], tuple[float, float, float]] = {}

    def sound_orders(self, given: Orders) -> Orders:
        """`given`, with each open order settled in turn for the most progress."""
        briefing = OrderForm(self.setup, self.position, self.group, Orders(given))
        briefing.answer_all(partial(self._best_answer, briefing.orders))
        return briefing.orders

    def _best_answer(self, orders: Orders, question: OrderQuestion) -> str:
        plainest, who = question.choices[0], question.subject
        if question.topic is Topic.TASK:
            tries = [choice for choice in question.choices if choice.startswith(TRY)]
            best = max(tries, key=lambda task: self._worth(who, task), default=None)
            hopeful = [best] if best and self._worth(who, best) > 0 else []
            choices = [plainest, *hopeful, *[AID] * (AID in question.choices)]
        elif question.topic in (Topic.FAST_TRACK, Topic.SPECIAL, Topic.BOOST):
            choices = list(question.choices)
        else:
            return plainest
        return max(choices, key=lambda each: self.promise(Orders(orders | {question.key: each})))

    def _odds(self, who: int, task: str) -> tuple[float, float, float]:
        """What an attempt gains on average, and its chances of a failure and of a blunder."""
        if (who, task) not in self._known_odds:
            advantage = advantage_of(self.setup, self.group, task)
            need = advantage_trial(self.setup, self.position, who, advantage).need
            chance, blunder = chance_of(need), 1 - chance_of(need - BLUNDER + 1)
            self._known_odds[who, task] = chance * advantage.gain, 1 - chance - blunder, blunder
        return self._known_odds[who, task]

    def _worth(self, who: int, task: str) -> float:
        gain, _, blunder = self._odds(who, task)
        return gain - blunder

    def promise(self, orders: Orders) -> float:
        """In points."""
        if orders.pace not in MOVING:
            return 0.0
        tasks = jobs_for(self.setup, self.group, orders)
        return self.expected(orders, PhaseTotals(self.group.tile), tasks)

    def expected(self, orders: Orders, tally: PhaseTotals, tasks: list[Task]) -> float:
        """With `tasks` still to roll. The advantages are weighed one by one, up to the limit."""
        setup, position, group = self.setup, self.position, self.group
        paces = {
            who: worked_out(progress.personal(setup, position, group, orders, tally, who))
            for who in group.members
        }
        slowest = min(paces, key=paces.__getitem__)
        working = progress.group_working(setup, position, group, orders, tally, slowest)
        plain, gained, lost = worked_out(working) / POINT, 0.0, 0.0
        for who in (task.who for task in tasks if task.deed is TaskKind.ADVANTAGE):
            gain, failure, blunder = self._odds(who, orders.on(Topic.TASK, who))
            slack = (paces[who] - paces[slowest]) / POINT
            gained, lost = gained + gain, lost + blunder + failure * max(0.0, 1 - slack)
        room = max(0, progress.most_advantages(setup, position, group) - len(tally.gains))
        found = tracking_chance(setup, position, group, orders, tally, tasks)
        return found * max(0.0, plain + min(gained, room) - lost)

    def by_asking(self) -> float:
        """The progress a phase that Gather Information keeps up, over and over."""
        chance = self.asking_chance()
        return self.stride() * chance / (GATHER_HOURS + chance)

    def asking_chance(self) -> float:
        setup, members = self.setup, self.group.members
        dc = setup.tiles[self.group.tile].informants_dc
        return max(skill_check(setup, who, "", "Diplomacy", dc).chance for who in members)

    def stride(self) -> float:
        """A phase of marching, with nothing else to do."""
        marching = Orders({(Topic.PACE, 0): Activity.MARCH})
        _, working = progress.of_group(
            self.setup, self.position, self.group, marching, PhaseTotals()
        )
        return worked_out(working) / POINT
