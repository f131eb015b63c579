"""Splitting up, and rejoining."""

from dataclasses import replace

from hexchase.overland.orders import LEAVE, STAY
from hexchase.overland.position import Group, Task, TaskKind
from hexchase.overland.questions import companion
from hexchase.overland.trail import cut_back
from hexchase.overland.working_position import WorkingPosition, name_of


def split(chase: WorkingPosition) -> None:
    whole, orders = chase.group, chase.orders

    def part(way: str) -> Group:
        members = tuple(orders.doing(way))
        tools = whole.tools * len(members) // len(whole.members)
        return replace(whole, members=members, regrouped=True, tools=tools)

    stays, leaves = part(STAY), part(LEAVE)
    parts = " and ".join(name_of(chase.setup, each) for each in (stays, leaves))
    chase.emit("tactic", f"split up, into {parts}.", "split-up")
    chase.swap_group(whole, stays, replace(leaves, busy=0, done=False))
    chase.change(acting=stays.members[0], agenda=(Task(TaskKind.ORDERS),), given=())


def rejoin(chase: WorkingPosition) -> None:
    """Whichever group is in front falls back to the other."""
    group = chase.group
    other = companion(chase.now, group)
    assert other is not None
    chase.emit("tactic", f"together again with {name_of(chase.setup, other)}.", "rejoin")
    rear, front = sorted((group, other), key=lambda each: each.progress)
    joined = replace(
        rear,
        members=tuple(sorted(group.members + other.members)),
        worked=max(group.worked, other.worked),
        hustles=max(group.hustles, other.hustles),
        used=max(group.used, other.used, key=len),
        tools=group.tools + other.tools,
        regrouped=True,
        done=True,
    )
    chase.change(trail=cut_back(chase.now, front, rear.tile, rear.progress))
    chase.swap_group(other)
    chase.swap_group(group, joined)
    chase.change(agenda=(Task(TaskKind.ORDERS),), given=())
