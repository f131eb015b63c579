"""What a finished chase does to the warren."""

from hexchase.core.sides import FUGITIVES
from hexchase.core.text import counted
from hexchase.game.history import History
from hexchase.pursuit.food import brought_home
from hexchase.pursuit.position import Status
from hexchase.pursuit.state import PursuitState
from hexchase.solo.campaign import market, rules
from hexchase.solo.campaign.data import numbers
from hexchase.solo.campaign.members import newcomer
from hexchase.solo.campaign.year import Haul, Member, Moment, News, Outing, Year

_LADEN = 5


def come_home(year: Year, game: History) -> None:
    rules.require(year, "chase")
    state, outing = game.state, year.outing
    assert isinstance(state, PursuitState) and state.outcome and outing
    party = {who: year.member(state.name(who)) for who in state.setup.fugitives}
    for member in year.living:  # those who went are then given what they have left
        member.uses_spent = max(member.uses_spent - numbers().rest, 0)
    for who, member in party.items():
        _return(year, outing, game, who, member)
    won = state.outcome.winner is FUGITIVES
    if won and year.is_last_chase:
        rules.end(year, "won")
    elif not year.living:
        rules.end(year, "emptied")
    else:
        if won:
            food = sum(brought_home(state, who) for who in party)
            _reward(year, outing, [*party.values()], food)
        year.number += 1
        year.stage, year.outing, year.market = "evening", None, market.wares(year)


def _return(year: Year, outing: Outing, game: History, who: int, member: Member) -> None:
    """After a catch the hunter has what it came for, and the rest get away with nothing."""
    state = game.state
    assert isinstance(state, PursuitState) and state.outcome
    moment = Moment(
        number=year.number, place=outing.place, season=outing.season, hunter=outing.hunter.name
    )
    food = brought_home(state, who)
    words = {"name": member.name, "food": food, **moment.model_dump()}
    member.outings += 1
    member.uses_spent = member.full_uses - state.uses[who]
    if state.status[who] is Status.CAUGHT:
        member.caught = moment
        year.tell("heart", "caught", **words)
        return
    if state.status[who] is Status.ESCAPED:
        key = "home-laden" if food >= _LADEN else "home-fed" if food else "home-empty"
        year.tell("food" if food else "burrow", key, **words)
    elif state.outcome.kind == "time":
        member.uses_spent = member.full_uses
        year.tell("burrow", "benighted", **words)
    else:
        year.tell("burrow", "scattered", **words)
    if shaves := sum(e.kind == "pounce" and e.subject == member.name for e in game.events()):
        member.shaves += shaves
        year.tell("paw", "shave", **words)
    member.food += food
    year.store += food
    if food > (year.best_haul.food if year.best_haul else 0):
        year.best_haul = Haul.model_validate(words)


def _reward(year: Year, outing: Outing, party: list[Member], food: int) -> None:
    year.deeds += outing.deeds
    earned = f"{counted(outing.deeds, 'deed')} earned."
    if year.meets_enemy:
        year.tell("star", "outwitted", earned, enemy=year.enemy.name)
    else:
        year.news.append(News(icon="star", text=earned))
    if food == sum(outing.food.values()):
        year.deeds += numbers().sweep_deeds
        more = f"That is worth {counted(numbers().sweep_deeds, 'deed')} more."
        year.tell("star", "sweep", more, place=outing.place, hunter=outing.hunter.name)
    random = year.random("prize", year.number)
    if prize_of(year, outing) == "stray":
        market.welcome(year, newcomer(year.members, random))
    elif outing.prize and (tactic := market.new_tactic(party[0], random)):
        market.teach(year, party[0], tactic)


def prize_of(year: Year, outing: Outing) -> str | None:
    """A stray that there is no room for teaches a tactic instead."""
    is_full = len(year.living) >= numbers().largest_warren
    return "lesson" if outing.prize and is_full else outing.prize
