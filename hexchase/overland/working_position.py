"""A position while a step is being worked out on it, with the log that tells of it."""

from dataclasses import replace
from typing import Any

from hexchase.core.events import Event, EventKind, Log
from hexchase.core.sides import Side
from hexchase.overland.orders import Orders
from hexchase.overland.position import Condition, Group, MemberState, Position, Task
from hexchase.overland.setup import Setup


def name_of(setup: Setup, group: Group) -> str:
    """A whole side goes by its own name, and a part of one by its first member's."""
    if group.members == setup.members_of(group.side):
        return setup.party(group.side).name
    return setup.members[group.members[0]].name + "’s group" * (len(group.members) > 1)


class WorkingPosition:
    def __init__(self, setup: Setup, position: Position, log: Log) -> None:
        self.setup, self.now, self.log = setup, position, log

    @property
    def group(self) -> Group:
        return self.now.group

    def group_with(self, who: int) -> Group:
        return next(group for group in self.now.groups if who in group.members)

    @property
    def orders(self) -> Orders:
        return Orders.of(self.now.given)

    def change(self, **fields: Any) -> None:
        self.now = replace(self.now, **fields)

    def change_group(self, group: Group | None = None, **fields: Any) -> None:
        """The acting group, unless another is named."""
        group = group or self.group
        self.swap_group(group, replace(group, **fields))

    def swap_group(self, old: Group, *new: Group) -> None:
        groups = self.now.groups
        place = [group.members for group in groups].index(old.members)
        self.change(groups=(*groups[:place], *new, *groups[place + 1 :]))

    def change_body(self, who: int, **fields: Any) -> None:
        self.set_body(who, replace(self.now.bodies[who], **fields))

    def set_body(self, who: int, body: MemberState) -> None:
        """Any change in its condition goes in the log."""
        bodies, condition = self.now.bodies, body.condition
        if body is not bodies[who]:
            self.change(bodies=(*bodies[:who], body, *bodies[who + 1 :]))
        if condition is not bodies[who].condition:
            again = " again" * (condition is Condition.FRESH)
            self.emit_of(who, "condition", f"is {condition}{again}.")

    def change_setup(self, **fields: Any) -> None:
        self.change(changes=replace(self.now.changes, **fields))
        self.setup = self.setup.with_changes(self.now.changes)

    def change_tally(self, **fields: Any) -> None:
        self.change(tally=replace(self.now.tally, **fields))

    def do_next(self, *tasks: Task) -> None:
        self.change(agenda=(*tasks, *self.now.agenda))

    def best_at(self, skill: str) -> int:
        able = self.now.awake(self.group) or self.group.members
        return max(able, key=lambda who: self.setup.members[who].bonus(skill))

    # The log

    def emit(self, kind: EventKind, text: str, detail: str | None = None) -> None:
        """Of the acting group."""
        if self.log is not None:
            name = name_of(self.setup, self.group)
            self.emit_event(Event(kind, f"{name}: {text}", name, detail=detail), self.group.side)

    def emit_of(self, who: int, kind: EventKind, text: str) -> None:
        member = self.setup.members[who]
        self.emit_event(Event(kind, f"{member.name} {text}", member.name), member.side)

    def emit_event(self, event: Event, about: Side | None) -> None:
        """What the quarries do is their secret."""
        if self.log is not None:
            secret = about is not None and self.setup.is_tracked(about)
            self.log.append(event._replace(secret_to=about) if secret else event)
