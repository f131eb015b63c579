"""The progress to be expected of one phase, and sound orders for it."""

from dataclasses import replace
from functools import partial

from hexchase.overland import progress
from hexchase.overland.orders import MOVING, NO, TRY, Orders, Pace, Topic
from hexchase.overland.phase import GATHER_HOURS, jobs_for
from hexchase.overland.position import Deed, Group, Job, Position, Tally
from hexchase.overland.prospects import tracking_chance
from hexchase.overland.questions import Briefing, Question
from hexchase.overland.setup import Setup
from hexchase.overland.sums import POINT, worked_out
from hexchase.overland.trials import BLUNDER, advantage_of, chance_of, skill_trial, trial_of

_WEIGHED = Topic.FAST_TRACK, Topic.SPECIAL, Topic.BOOST, Topic.TASK


class Hour:
    def __init__(self, setup: Setup, position: Position, group: Group) -> None:
        self.setup, self.position, self.group = setup, position, group

    def sound_orders(self, given: Orders) -> Orders:
        """`given`, with each open order settled in turn for the most progress."""
        briefing = Briefing(self.setup, self.position, self.group, Orders(given))
        briefing.answer_all(partial(self._best_answer, briefing.orders))
        return briefing.orders

    def _best_answer(self, orders: Orders, question: Question) -> str:
        if question.topic not in _WEIGHED:
            return NO if NO in question.choices else question.choices[0]
        return max(question.choices, key=lambda c: self.promise(Orders(orders | {question.key: c})))

    def promise(self, orders: Orders) -> float:
        """In points."""
        if orders.pace not in MOVING:
            return 0.0
        jobs = jobs_for(self.setup, self.group, orders)
        return self.expected(orders, Tally(self.group.tile), jobs)

    def expected(self, orders: Orders, tally: Tally, jobs: list[Job]) -> float:
        """With `jobs` still to roll. The advantages are weighed one by one, up to the limit."""
        setup, position, group = self.setup, self.position, self.group
        plain = self._made(orders, tally)
        gained = lost = 0.0
        for job in jobs:
            task = orders.on(Topic.TASK, job.who)
            if job.deed is Deed.ADVANTAGE and task.startswith(TRY):
                trial = trial_of(setup, position, group, orders, tally, job)
                assert trial is not None
                blunder = 1 - chance_of(trial.need - BLUNDER + 1)
                stumbled = self._made(orders, replace(tally, stumbles=(*tally.stumbles, job.who)))
                gained += trial.chance * advantage_of(setup, group, task).gain
                lost += blunder + (1 - trial.chance - blunder) * (plain - stumbled)
        room = max(0, progress.most_advantages(setup, position, group) - len(tally.gains))
        found = tracking_chance(setup, position, group, orders, tally, jobs)
        return found * max(0.0, plain + min(gained, room) - lost)

    def by_asking(self) -> float:
        """The progress a phase that Gather Information keeps up, over and over."""
        chance = self.asking_chance()
        return self.stride() * chance / (GATHER_HOURS + chance)

    def asking_chance(self) -> float:
        setup, members = self.setup, self.group.members
        dc = setup.tiles[self.group.tile].informants_dc
        return max(skill_trial(setup, who, "", "Diplomacy", dc).chance for who in members)

    def stride(self) -> float:
        """A phase of marching, with nothing else to do."""
        return self._made(Orders({(Topic.PACE, 0): Pace.MARCH}), Tally())

    def _made(self, orders: Orders, tally: Tally) -> float:
        working = progress.of_group(self.setup, self.position, self.group, orders, tally)[1]
        return worked_out(working) / POINT
