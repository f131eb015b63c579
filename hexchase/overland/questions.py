"""A phase's orders, asked one at a time in a fixed order. The first choice is the plainest."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from hexchase.overland import progress
from hexchase.overland.checks import on_offer
from hexchase.overland.orders import (
    AID,
    CRAFT,
    FOR_A_MEMBER,
    FORCED_MARCH,
    HEAL,
    LEAVE,
    MOVING,
    NO,
    NOBODY,
    RECOVER,
    REFRESH,
    STAY,
    TRY,
    WAIT,
    WALK,
    YES,
    Activity,
    Key,
    Orders,
    Topic,
)
from hexchase.overland.position import Condition, Group, Position
from hexchase.overland.setup import PHASES_A_DAY, Setup
from hexchase.overland.terrain import TOOLS, Advantage


class OrderQuestion(NamedTuple):
    topic: Topic
    subject: int
    choices: tuple[str, ...]

    @property
    def key(self) -> Key:
        return self.topic, self.subject


def advantages(setup: Setup, position: Position, group: Group) -> list[Advantage]:
    """Those to be had at this place and hour."""
    if not progress.most_advantages(setup, position, group):
        return []
    offered = on_offer(setup, group)
    return [each for each in offered if not each.hours or position.hour_of_day in each.hours]


def companion(position: Position, group: Group) -> Group | None:
    """Another group of its side that it could rejoin now."""
    for other in position.groups_of(group.side):
        free = not (other.done or other.camped or other.delay or other.regrouped)
        if other.members != group.members and other.tile == group.tile and free:
            return other
    return None


class OrderForm:
    """The questions for one group. Each depends on the answers in `orders` so far."""

    def __init__(self, setup: Setup, position: Position, group: Group, orders: Orders) -> None:
        self.setup, self.position, self.group, self.orders = setup, position, group, orders
        self.awake = position.awake(group)

    def open_question(self) -> OrderQuestion | None:
        """The next real choice. Those with one answer are entered in `orders` on the way."""
        return next(self._open_questions(), None)

    def answer_all(self, choose: Callable[[OrderQuestion], str]) -> list[OrderQuestion]:
        """Complete `orders`, and return the questions that were put."""
        asked = []
        for question in self._open_questions():
            self.orders[question.key] = choose(question)
            asked.append(question)
        return asked

    def _open_questions(self) -> Iterator[OrderQuestion]:
        for question in self.questions():
            if len(question.choices) == 1:
                self.orders[question.key] = question.choices[0]
            elif question.key not in self.orders:
                yield question

    def member_for(self, question: OrderQuestion | None) -> int:
        """Whose choice it is. The group's own go to its first member who is awake."""
        if question and question.topic in FOR_A_MEMBER:
            return question.subject
        if question and question.topic is Topic.FAST_TRACK:
            tracker = self.orders.on(Topic.TRACKER)
            return next(who for who in self.awake if self.setup.members[who].name == tracker)
        return (self.awake or self.group.members)[0]

    def questions(self) -> Iterator[OrderQuestion]:
        orders = self.orders
        if self.group.worked >= PHASES_A_DAY:
            able = self._paces(forced=True)
            yield OrderQuestion(Topic.DAY, 0, (Activity.CAMP, *[FORCED_MARCH] * bool(able)))
            if not orders.forced:
                return
        yield OrderQuestion(Topic.PACE, 0, self._paces(orders.forced))
        if orders.pace is Activity.SPLIT:
            yield from self._parting()
        elif orders.pace in MOVING:
            yield from self._tactics()
            for who in self.awake:
                yield from self._means(who)
                yield OrderQuestion(Topic.TASK, who, self._tasks(who))
        elif orders.pace in (Activity.REST, Activity.CRAFT):
            chores = (CRAFT, WAIT) if orders.pace is Activity.CRAFT else (WAIT,)
            for who in self.awake:
                yield OrderQuestion(Topic.CHORE, who, (*chores, *self._recovery(who)))
        for who in orders.doing(RECOVER):
            yield OrderQuestion(Topic.PATIENT, who, self.treatments)

    def pace_objection(self, pace: Activity) -> str | None:
        setup, position, group = self.setup, self.position, self.group
        if pace in (Activity.REST, Activity.CAMP):
            return None
        if not self.awake:
            return "nobody is conscious"
        if pace in (Activity.GATHER, Activity.TRAP) and setup.race:
            return "it is barred in a race"
        match pace:
            case Activity.CRAFT if all(each.name != TOOLS for each in self._advantages):
                return "no tools would help here and now"
            case Activity.CRAFT if progress.has_tools(group):
                return "everyone has tools already"
            case Activity.GATHER if not setup.tracks(group.side):
                return "it is for the pursuers"
            case Activity.GATHER if not setup.tiles[group.tile].informants:
                return "there is nobody here to ask"
            case Activity.GATHER if group.informed:
                return "they know the way already"
            case Activity.TRAP if not setup.is_tracked(group.side):
                return "it is for the quarries"
            case Activity.TRAP if position.traps_set >= setup.traps.count:
                return "there are no traps left"
            case Activity.SPLIT | Activity.REJOIN if group.regrouped:
                return "a group splits or rejoins only once in an hour"
            case Activity.SPLIT if not setup.splitting:
                return "this scenario keeps each side together"
            case Activity.SPLIT if len(group.members) < 2:
                return "it takes two"
            case Activity.REJOIN if not companion(position, group):
                return "no other group on this tile is free to join"
        return None

    def _paces(self, forced: bool) -> tuple[str, ...]:
        paces = (
            pace for pace in Activity if not (forced and pace in (Activity.REST, Activity.CAMP))
        )
        return tuple(pace for pace in paces if not self.pace_objection(pace))

    @cached_property
    def _advantages(self) -> list[Advantage]:
        return advantages(self.setup, self.position, self.group)

    def _parting(self) -> Iterator[OrderQuestion]:
        *others, last = self.group.members
        for who in others:
            yield OrderQuestion(Topic.PARTING, who, (STAY, LEAVE))
        chosen = {self.orders.on(Topic.PARTING, who) for who in others}
        yield OrderQuestion(Topic.PARTING, last, tuple(w for w in (STAY, LEAVE) if {w} != chosen))

    def _tactics(self) -> Iterator[OrderQuestion]:
        setup, group, members = self.setup, self.group, self.setup.members
        if setup.tracks(group.side) and not group.informed:
            ablest = sorted(self.awake, key=lambda who: -members[who].bonus("Survival"))
            yield OrderQuestion(Topic.TRACKER, 0, tuple(members[who].name for who in ablest))
            yield OrderQuestion(Topic.FAST_TRACK, 0, (NO, YES))
        if setup.is_tracked(group.side):
            if self.orders.pace is Activity.MARCH:
                names = (members[who].name for who in self.awake)
                yield OrderQuestion(Topic.OBSCURE, 0, (NOBODY, *names))
            yield OrderQuestion(Topic.HARDSHIPS, 0, (NO, YES))
        for nth, tactic in enumerate(setup.tactics):
            allowed = setup.may_use(group.side, tactic)
            if allowed and group.used.count(nth) < tactic.uses and tactic.members & {*self.awake}:
                yield OrderQuestion(Topic.OWN, nth, (NO, YES))

    def _means(self, who: int) -> Iterator[OrderQuestion]:
        member = self.setup.members[who]
        if progress.special_speed(self.setup, self.group.tile, who):
            yield OrderQuestion(Topic.SPECIAL, who, (NO, YES))
        if member.boost and self.position.bodies[who].boosts < member.boost_hours:
            yield OrderQuestion(Topic.BOOST, who, (NO, YES))

    def _tasks(self, who: int) -> tuple[str, ...]:
        tracker, marching = self.orders.on(Topic.TRACKER), self.orders.pace is Activity.MARCH
        if tracker == self.setup.members[who].name:
            return (WALK,)
        tries = (
            TRY + each.name
            for each in self._advantages
            if each.name != TOOLS and (marching or each.while_hustling)
        )
        return WALK, *[AID] * bool(tracker), *tries, *(self._recovery(who) if marching else ())

    def _recovery(self, who: int) -> tuple[str, ...]:
        return (RECOVER,) if self.setup.members[who].heals and self.treatments else ()

    @cached_property
    def treatments(self) -> tuple[str, ...]:
        """What a healer could do, for the worst off first."""
        patients = [(self.setup.members[w], self.position.bodies[w]) for w in self.group.members]
        patients.sort(key=lambda each: (-each[1].condition.severity, -each[1].damage(each[0])))
        return (
            *(HEAL + member.name for member, body in patients if body.damage(member) > 0),
            *(REFRESH + m.name for m, body in patients if body.weariness is not Condition.FRESH),
        )


def carried(group: Group, question: OrderQuestion) -> str:
    """The order that stands. A hustle, a halt or a forced march is never repeated unasked."""
    standing = Orders.of(group.standing).on(*question.key)
    if question.topic is Topic.PACE:
        holds = standing == Activity.CRAFT or (
            standing in (Activity.GATHER, Activity.TRAP) and group.busy > 0
        )
    else:
        holds = question.topic not in (Topic.DAY, Topic.PARTING, Topic.PATIENT)
    return standing if holds and standing in question.choices else question.choices[0]
