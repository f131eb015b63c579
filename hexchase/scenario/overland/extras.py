"""An overland scenario's weather, traps and tactics of its own."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from hexchase.core.amounts import Amount
from hexchase.core.sides import Side
from hexchase.overland import setup as rules
from hexchase.overland import weather
from hexchase.overland.setup import HOURS_A_DAY, MOST_DAYS, WAKING_HOURS
from hexchase.scenario.fields import Name, Prose, ScenarioTable, many, whole, word
from hexchase.scenario.overland.parties import MOST_MEMBERS
from hexchase.scenario.overland.tiles import Dc
from hexchase.scenario.sheets import amount
from hexchase.scenario.text import shown, word_key

_SIDES = {"both": None, "quarries": Side.FUGITIVES, "pursuers": Side.PURSUERS}


class Spell(ScenarioTable):
    kind: Annotated[weather.Weather, word(weather.Weather)]
    day: Annotated[int, whole(1, MOST_DAYS)] = 1
    hour: Annotated[int, whole(1, HOURS_A_DAY)] = 1
    hours: Annotated[int, whole(1, HOURS_A_DAY * MOST_DAYS)] = 1

    def spell(self) -> weather.Spell:
        first = (self.day - 1) * HOURS_A_DAY + self.hour - 1
        return weather.Spell(range(first, first + self.hours), self.kind)


def _read_damage(given: Any) -> str:
    if isinstance(given, str) and word_key(given) == "none":
        return "none"
    if not (damage := amount(given)).dice:
        raise ValueError(f'must be dice, such as "2d6", or "none", not {shown(given)}')
    return str(damage)


class Traps(ScenarioTable):
    count: Annotated[int, whole(0, 20)] = 2
    hours: Annotated[int, whole(1, 8)] = 1
    dc: Dc = 20
    damage: Annotated[str, BeforeValidator(_read_damage)] = "2d6"
    delay: Annotated[int, whole(0, 8)] = 1

    def traps(self) -> rules.Traps:
        dice = Amount() if self.damage == "none" else amount(self.damage)
        return rules.Traps(self.count, self.hours, self.dc, dice, self.delay)


class Tactic(ScenarioTable):
    name: Name
    rule: Prose = ""
    side: Annotated[str, word(_SIDES.keys(), {"fugitives": "quarries"})] = "both"
    members: Annotated[tuple[Name, ...], many(0, 2 * MOST_MEMBERS)] = ()
    progress: Annotated[int, whole(-10, 10)] = 0
    tracking: Annotated[int, whole(-20, 20)] = 0
    nonlethal: Annotated[int, whole(0, 99)] = 0
    uses: Annotated[int, whole(1, WAKING_HOURS)] = WAKING_HOURS

    def tactic(self, members: frozenset[int]) -> rules.OwnTactic:
        return rules.OwnTactic(**dict(self.but(side=_SIDES[self.side], members=members)))
