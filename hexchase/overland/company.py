"""Splitting up, and rejoining."""

from dataclasses import replace

from hexchase.overland.orders import LEAVE, STAY
from hexchase.overland.position import Deed, Group, Job
from hexchase.overland.questions import companion
from hexchase.overland.trail import cut_back
from hexchase.overland.trek import Trek, name_of


def split(trek: Trek) -> None:
    whole, orders = trek.group, trek.orders

    def part(way: str) -> Group:
        members = tuple(orders.doing(way))
        tools = whole.tools * len(members) // len(whole.members)
        return replace(whole, members=members, regrouped=True, tools=tools)

    stays, leaves = part(STAY), part(LEAVE)
    parts = " and ".join(name_of(trek.setup, each) for each in (stays, leaves))
    trek.tell("tactic", f"split up, into {parts}.", "split-up")
    trek.swap_group(whole, stays, replace(leaves, busy=0, done=False))
    trek.change(acting=stays.members[0], agenda=(Job(Deed.ORDERS),), given=())


def rejoin(trek: Trek) -> None:
    """Whichever group is in front falls back to the other."""
    group = trek.group
    other = companion(trek.now, group)
    assert other is not None
    trek.tell("tactic", f"together again with {name_of(trek.setup, other)}.", "rejoin")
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
    trek.change(trail=cut_back(trek.now, front, rear.progress))
    trek.swap_group(other)
    trek.swap_group(group, joined)
    trek.change(agenda=(Job(Deed.ORDERS),), given=())
