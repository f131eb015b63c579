"""Catches, escapes, and the ways in which a chase ends."""

import re
from fractions import Fraction

from hexchase.core.events import Event
from hexchase.core.sides import FUGITIVES, PURSUERS, Ending, Outcome, Side
from hexchase.overland.checks import AID_BONUS, AID_DC, DIE
from hexchase.overland.position import Group, Position, Status
from hexchase.overland.setup import Setup
from hexchase.overland.sums import counted, total
from hexchase.overland.trail import lead_in_tiles, tracking_dc
from hexchase.overland.working_position import WorkingPosition, name_of


def finish(chase: WorkingPosition, winner: Side | None, reason: str, kind: Ending) -> None:
    if not chase.now.outcome:
        chase.change(outcome=Outcome(winner, reason, kind), agenda=(), given=())
        chase.emit_to_all("end", reason)


def give_up(chase: WorkingPosition, side: Side) -> None:
    finish(chase, side.other, f"{chase.setup.party(side).name} gave up.", "gave up")


def catch_up(chase: WorkingPosition) -> None:
    """Catch every quarry that shares a tile with pursuers who have got as far on it."""
    for quarry in [] if chase.setup.race else chase.now.groups_of(FUGITIVES):
        for pursuer in chase.now.groups_of(PURSUERS):
            if pursuer.tile == quarry.tile and pursuer.progress >= quarry.progress:
                caught = re.sub("^The ", "the ", name_of(chase.setup, quarry))
                where = chase.setup.tiles[quarry.tile].name
                reason = f"{name_of(chase.setup, pursuer)} caught up with {caught} at {where}."
                _remove_group(chase, quarry, Status.CAUGHT, reason, "caught")
                break


def get_away(chase: WorkingPosition, quarry: Group, how: str, kind: Ending) -> None:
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
        finish(chase, PURSUERS if fate is Status.CAUGHT else FUGITIVES, reason, kind)
        return
    chase.swap_group(quarry)
    if chase.now.acting in quarry.members:
        chase.change(agenda=())
    chase.emit_event(Event("news", reason), FUGITIVES if fate is Status.ESCAPED else None)


def judge_hour(chase: WorkingPosition) -> None:
    setup = chase.setup
    if setup.race:
        _judge_race(chase)
        return
    for quarry in chase.now.groups_of(FUGITIVES):
        if (lead := lead_in_tiles(chase.now, quarry)) >= setup.escape_lead:
            get_away(chase, quarry, f"got clean away, {counted(lead, 'tile')} ahead", "lead")
    if all(_is_baffled(setup, chase.now, group) for group in chase.now.groups_of(PURSUERS)):
        reason = f"{setup.pursuers.name} lost the trail: no roll could find it, and nobody saw."
        finish(chase, FUGITIVES, reason, "trail lost")


def _is_baffled(setup: Setup, position: Position, group: Group) -> bool:
    if group.informed or setup.tiles[group.tile].informants:
        return False
    near = [other for other in position.groups_of(PURSUERS) if other.tile == group.tile]
    *helpers, best = sorted(setup.members[w].bonus("Survival") for g in near for w in g.members)
    aid = AID_BONUS * sum(DIE + bonus >= AID_DC for bonus in helpers)
    tactics = sum(max(0, each.tracking) for each in setup.tactics if each.side is not FUGITIVES)
    return DIE + best + aid + tactics < total(tracking_dc(setup, position, group))


def _judge_race(chase: WorkingPosition) -> None:
    setup, arrivals = chase.setup, chase.now.arrivals
    if not arrivals or setup.destination is None:
        return
    first = min(Fraction(each.spent, each.of) for each in arrivals)
    sides = {each.side for each in arrivals if Fraction(each.spent, each.of) == first}
    goal = setup.tiles[setup.destination].name
    if len(sides) > 1:
        finish(chase, None, f"Both sides reached {goal} at the same moment.", "dead heat")
    else:
        winner = sides.pop()
        finish(chase, winner, f"{setup.party(winner).name} reached {goal} first.", "arrived")


def run_out_of_days(chase: WorkingPosition) -> None:
    days = counted(chase.setup.days, "day")
    if chase.setup.race:
        finish(chase, None, f"Nobody arrived within {days}.", "time")
    else:
        finish(chase, FUGITIVES, f"{chase.setup.quarries.name} stayed free for {days}.", "time")
