"""What food and deeds can buy in an evening."""

from random import Random

from hexchase.core.actions import IllegalActionError
from hexchase.core.appearance import Season
from hexchase.pursuit.tactics import TACTICS
from hexchase.solo.campaign.data import numbers
from hexchase.solo.campaign.members import newcomer
from hexchase.solo.campaign.year import Member, Ware, Year

WARES = 3


def wares(year: Year) -> list[Ware]:
    """One of each kind while there is room for a recruit, and each for a different animal."""
    random, market = year.random("market", year.number), numbers().market
    found = []
    if len(year.living) < numbers().largest_warren:
        recruit = newcomer(year.members, random)
        price = random.choice(market.recruit)
        found.append(Ware(price=price, name=recruit.name, recruit=recruit))
    pupils = random.sample(year.living, len(year.living))
    for nth in range(WARES - len(found)):
        pupil = pupils[nth % len(pupils)]
        open_to = [k for k, each in market.training.items() if pupil.training.count(k) < each.most]
        if nth % 2 == 0 and open_to:
            key = random.choice(open_to)
            price = random.choice(market.training[key].prices)
            found.append(Ware(price=price, name=pupil.name, training=key))
        elif tactic := new_tactic(pupil, random):
            found.append(Ware(price=random.choice(market.tactic), name=pupil.name, tactic=tactic))
    return found


def new_tactic(member: Member, random: Random) -> str | None:
    known = [tactic.name for tactic in member.specials()]
    unknown = [name for name in numbers().market.tactics if name not in known]
    return random.choice(unknown) if unknown else None


def objection(year: Year, ware: Ware) -> str | None:
    short = ware.price.model_copy(
        update={
            "food": max(ware.price.food - year.store, 0),
            "deeds": max(ware.price.deeds - year.deeds, 0),
        }
    )
    if short.food or short.deeds:
        return f"the warren is short of {short}"
    meal = year.meal + year.rules.helping * bool(ware.recruit)
    if year.season is Season.WINTER and year.store - ware.price.food < meal:
        return "there would be too little left for tonight’s meal"
    return None


def buy(year: Year, ware: Ware) -> None:
    """Raises IllegalActionError."""
    if why_not := objection(year, ware):
        raise IllegalActionError(why_not)
    year.store -= ware.price.food
    year.deeds -= ware.price.deeds
    if ware.recruit:
        welcome(year, ware.recruit)
    elif ware.tactic:
        teach(year, year.member(ware.name), ware.tactic)
    elif ware.training:
        member = year.member(ware.name)
        member.ratings[ware.training] += numbers().market.training[ware.training].gain
        member.training.append(ware.training)
        year.tell("star", "trained", name=member.name)


def welcome(year: Year, member: Member) -> None:
    year.members.append(member)
    year.tell("party", "joined", name=member.name, habit=member.habit)


def teach(year: Year, member: Member, tactic: str) -> None:
    member.tactics.append(tactic)
    year.tell(tactic, "taught", name=member.name, tactic=TACTICS[tactic].title)
