"""The orders that a group gives for a phase."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final


class Topic(StrEnum):
    """What an order settles. Its subject is a member, or for `OWN` the number of a tactic."""

    DAY = "day"
    PACE = "pace"
    PARTING = "parting"
    TRACKER = "track"
    FAST_TRACK = "fast-track"
    OBSCURE = "obscure-trail"
    HARDSHIPS = "hardships"
    OWN = "use"
    SPECIAL = "special-movement"
    BOOST = "boost"
    TASK = "task"
    CHORE = "chore"
    PATIENT = "patient"


FOR_A_MEMBER: Final = frozenset(
    {Topic.PARTING, Topic.SPECIAL, Topic.BOOST, Topic.TASK, Topic.CHORE, Topic.PATIENT}
)


class Activity(StrEnum):
    MARCH = "march"
    HUSTLE = "hustle"
    CRAFT = "craft-tools"
    GATHER = "gather-information"
    TRAP = "set-trap"
    REST = "rest"
    CAMP = "camp"
    SPLIT = "split-up"
    REJOIN = "rejoin"


MOVING: Final = (Activity.MARCH, Activity.HUSTLE)
YES, NO, FORCED_MARCH, STAY, LEAVE = "yes", "no", "forced-march", "stay", "leave"
WALK, WAIT, AID, RECOVER, CRAFT, TRY = "walk", "wait", "aid", "recover", "craft", "try "
HEAL, REFRESH = "heal ", "refresh "
NOBODY: Final = ""

Key = tuple[Topic, int]


@dataclass(frozen=True, slots=True)
class Order:
    topic: Topic
    subject: int
    choice: str

    @property
    def key(self) -> Key:
        return self.topic, self.subject


class Orders(dict[Key, str]):
    """Orders by what they settle."""

    @classmethod
    def of(cls, orders: tuple[Order, ...]) -> "Orders":
        return cls((order.key, order.choice) for order in orders)

    def listed(self) -> tuple[Order, ...]:
        return tuple(Order(*key, choice) for key, choice in self.items())

    def on(self, topic: Topic, subject: int = 0) -> str:
        return self.get((topic, subject), NOBODY)

    def has(self, topic: Topic, subject: int = 0) -> bool:
        return self.get((topic, subject)) == YES

    @property
    def pace(self) -> Activity:
        return Activity(self.on(Topic.PACE) or Activity.CAMP)

    @property
    def forced(self) -> bool:
        return self.on(Topic.DAY) == FORCED_MARCH

    def doing(self, choice: str) -> list[int]:
        """The members who were given that task, chore or way to go."""
        topics = Topic.TASK, Topic.CHORE, Topic.PARTING
        return [who for (topic, who), given in self.items() if given == choice and topic in topics]

    def own_tactics(self) -> list[int]:
        return [nth for (topic, nth), given in self.items() if topic is Topic.OWN and given == YES]
