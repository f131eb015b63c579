"""Catches, escapes, and the ways in which a chase ends."""

import re
from fractions import Fraction

from hexchase.core.events import Event
from hexchase.core.sides import FUGITIVES, PURSUERS, Outcome, Side
from hexchase.overland.position import Fate, Group, Position
from hexchase.overland.setup import Setup
from hexchase.overland.sums import counted, total
from hexchase.overland.trail import lead_in_tiles, tracking_dc
from hexchase.overland.trek import Trek, name_of
from hexchase.overland.trials import AID_BONUS, AID_DC, DIE


def finish(trek: Trek, winner: Side | None, reason: str, kind: str) -> None:
    if not trek.now.outcome:
        trek.change(outcome=Outcome(winner, reason, kind), agenda=(), given=())
        trek.announce("end", reason)


def give_up(trek: Trek, side: Side) -> None:
    finish(trek, side.other, f"{trek.setup.party(side).name} gave up.", "gave up")


def catch_up(trek: Trek) -> None:
    """Catch every quarry that shares a tile with pursuers who have got as far on it."""
    for quarry in [] if trek.setup.race else trek.now.groups_of(FUGITIVES):
        for hunter in trek.now.groups_of(PURSUERS):
            if hunter.tile == quarry.tile and hunter.progress >= quarry.progress:
                prey = re.sub("^The ", "the ", name_of(trek.setup, quarry))
                where = trek.setup.tiles[quarry.tile].name
                reason = f"{name_of(trek.setup, hunter)} caught up with {prey} at {where}."
                _settle(trek, quarry, Fate.CAUGHT, reason, "caught")
                break


def get_away(trek: Trek, quarry: Group, how: str, kind: str) -> None:
    _settle(trek, quarry, Fate.ESCAPED, f"{name_of(trek.setup, quarry)} {how}.", kind)


def _settle(trek: Trek, quarry: Group, fate: Fate, reason: str, kind: str) -> None:
    for who in quarry.members:
        trek.change_body(who, fate=fate)
    fates = {trek.now.bodies[who].fate for who in trek.setup.wanted}
    enough = Fate.ESCAPED if trek.setup.catch_all else Fate.CAUGHT
    if enough in fates or Fate.RUNNING not in fates:
        # The group stays on the map, to show where the chase ended.
        finish(trek, PURSUERS if fate is Fate.CAUGHT else FUGITIVES, reason, kind)
        return
    trek.swap_group(quarry)
    if trek.now.acting in quarry.members:
        trek.change(agenda=())
    trek.record(Event("news", reason), FUGITIVES if fate is Fate.ESCAPED else None)


def judge_hour(trek: Trek) -> None:
    setup = trek.setup
    if setup.race:
        _judge_race(trek)
        return
    for quarry in trek.now.groups_of(FUGITIVES):
        if (lead := lead_in_tiles(trek.now, quarry)) >= setup.escape_lead:
            get_away(trek, quarry, f"got clean away, {counted(lead, 'tile')} ahead", "lead")
    if all(_is_baffled(setup, trek.now, group) for group in trek.now.groups_of(PURSUERS)):
        reason = f"{setup.pursuers.name} lost the trail: no roll could find it, and nobody saw."
        finish(trek, FUGITIVES, reason, "trail lost")


def _is_baffled(setup: Setup, position: Position, group: Group) -> bool:
    if group.informed or setup.tiles[group.tile].informants:
        return False
    near = [other for other in position.groups_of(PURSUERS) if other.tile == group.tile]
    *helpers, best = sorted(setup.members[w].bonus("Survival") for g in near for w in g.members)
    aid = AID_BONUS * sum(DIE + bonus >= AID_DC for bonus in helpers)
    tactics = sum(max(0, each.tracking) for each in setup.tactics if each.side is not FUGITIVES)
    return DIE + best + aid + tactics < total(tracking_dc(setup, position, group))


def _judge_race(trek: Trek) -> None:
    setup, arrivals = trek.setup, trek.now.arrivals
    if not arrivals or setup.destination is None:
        return
    first = min(Fraction(each.spent, each.of) for each in arrivals)
    sides = {each.side for each in arrivals if Fraction(each.spent, each.of) == first}
    goal = setup.tiles[setup.destination].name
    if len(sides) > 1:
        finish(trek, None, f"Both sides reached {goal} at the same moment.", "dead heat")
    else:
        winner = sides.pop()
        finish(trek, winner, f"{setup.party(winner).name} reached {goal} first.", "arrived")


def run_out_of_days(trek: Trek) -> None:
    days = counted(trek.setup.days, "day")
    if trek.setup.race:
        finish(trek, None, f"Nobody arrived within {days}.", "time")
    else:
        finish(trek, FUGITIVES, f"{trek.setup.quarries.name} stayed free for {days}.", "time")
