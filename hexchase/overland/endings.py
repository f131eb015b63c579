"""Catches, escapes, and the ways in which a chase ends."""

import re
from fractions import Fraction

from hexchase.core.events import Event, emit_end
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome
from hexchase.core.text import counted
from hexchase.overland.checks import AID_BONUS, AID_DC, DIE
from hexchase.overland.position import Group, Position, Status, Task, TaskKind
from hexchase.overland.setup import Setup
from hexchase.overland.trail import lead_in_tiles, tracking_dc
from hexchase.overland.working_position import WorkingPosition, name_of


def finish(chase: WorkingPosition, outcome: Outcome) -> None:
    now = chase.now
    if not now.outcome:
        unpaid = now.given * (Task(TaskKind.WIND_DOWN) in now.agenda)
        chase.change(outcome=emit_end(chase.log, outcome), agenda=(), given=(), cut_short=unpaid)


def catch_up(chase: WorkingPosition) -> None:
    """Catch every quarry that shares a tile with pursuers who have got as far on it."""
    for quarry in [] if chase.setup.race else chase.now.groups_of(FUGITIVES):
        for pursuer in chase.now.groups_of(PURSUERS):
            reached = pursuer.tile == quarry.tile and pursuer.progress >= quarry.progress
            if reached and not chase.now.outcome:
                caught = re.sub("^The ", "the ", name_of(chase.setup, quarry))
                where = chase.setup.tiles[quarry.tile].name
                reason = f"{name_of(chase.setup, pursuer)} caught up with {caught} at {where}."
                _remove_group(chase, quarry, Status.CAUGHT, reason, "caught")
                break


def reach_safety(chase: WorkingPosition, group: Group) -> bool:
    """Let quarries get away if they are in a haven, or at the map's end."""
    tile = chase.setup.tiles[group.tile]
    if not chase.setup.is_tracked(group.side):
        return False
    if tile.haven:
        _get_away(chase, group, f"reached safety at {tile.name}", "haven")
    elif group.progress == tile.length:
        _get_away(chase, group, "got away beyond the map’s end", "map's end")
    return tile.haven or group.progress == tile.length


def _get_away(chase: WorkingPosition, quarry: Group, how: str, kind: Ending) -> None:
    _remove_group(chase, quarry, Status.ESCAPED, f"{name_of(chase.setup, quarry)} {how}.", kind)


def _remove_group(
    chase: WorkingPosition, quarry: Group, fate: Status, reason: str, kind: Ending
) -> None:
    for who in quarry.members:
        chase.change_body(who, fate=fate)
    fates = {chase.now.bodies[who].fate for who in chase.setup.wanted}
    enough = Status.ESCAPED if chase.setup.catch_all else Status.CAUGHT
    if enough in fates or Status.RUNNING not in fates:
        # The group stays on the map, to show where the chase ended.
        finish(chase, Outcome(PURSUERS if fate is Status.CAUGHT else FUGITIVES, reason, kind))
        return
    chase.swap_group(quarry)
    if chase.now.acting in quarry.members:
        chase.change(agenda=())
    chase.emit_event(Event("news", reason), FUGITIVES if fate is Status.ESCAPED else None)


def judge_places(chase: WorkingPosition) -> None:
    """After a ruling, which may have put anyone anywhere."""
    for group in chase.now.groups:
        if not chase.now.outcome:
            reach_safety(chase, group)
    catch_up(chase)


def judge_hour(chase: WorkingPosition) -> None:
    setup = chase.setup
    if setup.race:
        judge_race(chase)
        return
    for quarry in chase.now.groups_of(FUGITIVES):
        if (lead := lead_in_tiles(chase.now, quarry)) >= setup.escape_lead:
            _get_away(chase, quarry, f"got clean away, {counted(lead, 'tile')} ahead", "lead")
    if all(_is_baffled(setup, chase.now, group) for group in chase.now.groups_of(PURSUERS)):
        reason = f"{setup.pursuers.name} lost the trail: no roll could find it, and nobody saw."
        finish(chase, Outcome(FUGITIVES, reason, "trail lost"))


def _is_baffled(setup: Setup, position: Position, group: Group) -> bool:
    if group.informed or setup.tiles[group.tile].informants:
        return False
    near = [other for other in position.groups_of(PURSUERS) if other.tile == group.tile]
    *helpers, best = sorted(setup.members[w].bonus("Survival") for g in near for w in g.members)
    aid = AID_BONUS * sum(DIE + bonus >= AID_DC for bonus in helpers)
    tactics = sum(max(0, each.tracking) for each in setup.tactics if setup.may_use(PURSUERS, each))
    return DIE + best + aid + tactics < tracking_dc(setup, position, group).total


def judge_race(chase: WorkingPosition) -> None:
    setup, arrivals = chase.setup, chase.now.arrivals
    if not arrivals or setup.destination is None:
        return
    first = min(Fraction(each.spent, each.of) for each in arrivals)
    sides = {each.side for each in arrivals if Fraction(each.spent, each.of) == first}
    goal = setup.tiles[setup.destination].name
    if len(sides) > 1:
        finish(chase, Outcome(None, f"Both sides reached {goal} at the same moment.", "dead heat"))
    else:
        winner = sides.pop()
        finish(
            chase, Outcome(winner, f"{setup.party(winner).name} reached {goal} first.", "arrived")
        )


def run_out_of_days(chase: WorkingPosition) -> None:
    days = counted(chase.setup.days, "day")
    if chase.setup.race:
        finish(chase, Outcome(None, f"Nobody arrived within {days}.", "time"))
    else:
        finish(
            chase,
            Outcome(FUGITIVES, f"{chase.setup.quarries.name} stayed free for {days}.", "time"),
        )
