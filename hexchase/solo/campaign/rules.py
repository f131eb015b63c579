"""The course of a year. What may not be done raises IllegalActionError, and changes nothing."""

import secrets
from collections.abc import Sequence
from random import Random

from hexchase.core.actions import IllegalActionError
from hexchase.core.appearance import Season
from hexchase.core.sides import PURSUERS
from hexchase.core.text import listed
from hexchase.game.game import Game
from hexchase.game.players import Player
from hexchase.pursuit.tactics import tactics_of
from hexchase.solo.campaign import market
from hexchase.solo.campaign.data import CANDIDATES, FOUNDERS, numbers, texts
from hexchase.solo.campaign.members import newcomer
from hexchase.solo.campaign.outings import Chase
from hexchase.solo.campaign.year import Ending, Member, Stage, Ware, Year

_SEEDS = 1_000_000
"""Short enough to pass to a friend."""


def new_year(seed: int | None = None) -> Year:
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    random, members = Random(f"{seed}/founders"), list[Member]()
    for _ in range(CANDIDATES):
        members.append(newcomer(members, random))
    enemy = random.choice(texts().enemies)
    return Year(key=secrets.token_hex(8), seed=seed, enemy=enemy, members=members)


def require(year: Year, stage: Stage) -> None:
    if year.stage != stage:
        raise IllegalActionError("it is not the time for that")


def found(year: Year, founders: Sequence[Member], difficulty: str) -> None:
    require(year, "founding")
    names = [member.name for member in founders]
    if len(set(names)) != FOUNDERS or len(names) != FOUNDERS:
        raise IllegalActionError(f"choose {FOUNDERS} founders")
    year.members, year.founders = [*founders], names
    year.difficulty, year.stage = difficulty, "choosing"
    year.store, year.deeds = year.rules.store, numbers().first_deeds
    year.tell("burrow", "opening", names=listed(names))


def usual_party(year: Year) -> list[Member]:
    """A rested animal whose turn it is, alone. For the last chase, the one with most uses."""
    if year.is_last_chase:
        return [max(year.living, key=lambda member: member.uses)]
    return [min(year.living, key=lambda member: (member.uses_spent, member.outings))]


def party_objection(party: Sequence[Member]) -> str | None:
    most = numbers().largest_party
    if not 0 < len({member.name for member in party}) == len(party) <= most:
        return f"choose from 1 to {most} animals to go"
    return None


def set_out(year: Year, chase: Chase) -> Game:
    require(year, "choosing")
    year.meetings += year.meets_enemy
    year.stage, year.outing, year.news = "chase", chase.outing, []
    met = [tactic.name for tactic in tactics_of(chase.outing.hunter.animal())]
    year.seen = [*dict.fromkeys(year.seen + met)]
    return Game(chase.scenario, dice_of(year), {PURSUERS: Player(year.rules.level)})


def dice_of(year: Year) -> int:
    """They depend on the seed and the date alone, so no choice can fish for better ones."""
    return year.random("dice", year.number).getrandbits(52)


def end_evening(year: Year, ware: Ware | None) -> None:
    """Buy one thing or nothing. In winter the warren then eats."""
    require(year, "evening")
    if ware and (why_not := market.objection(year, ware)):
        raise IllegalActionError(why_not)
    year.news = []
    if ware:
        market.buy(year, ware)
    year.stage, year.market = "choosing", []
    if year.season is not Season.WINTER:
        return
    if year.store < year.meal:
        end(year, "starved")
    else:
        year.store -= year.meal
        year.tell("food", "meal", food=year.meal)


def end(year: Year, ending: Ending) -> None:
    year.stage, year.ending, year.outing, year.market = "ended", ending, None, []
