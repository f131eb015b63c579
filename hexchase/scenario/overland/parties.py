"""The two sides of an overland chase, as a file gives them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from hexchase.core.actions import fold
from hexchase.core.appearance import CharacterLook
from hexchase.core.sides import Side
from hexchase.overland import setup as rules
from hexchase.overland.position import Condition, MemberState
from hexchase.overland.terrain import Climate
from hexchase.scenario.fields import Flag, Name, ScenarioTable, keyed, many, whole, word
from hexchase.scenario.overland.tiles import LONGEST_TILE
from hexchase.scenario.text import shown

MOST_MEMBERS = 12

Speed = Annotated[int, whole(rules.SPEEDS)]
Modifier = Annotated[int, whole(-20, 60)]
_CLASSES = {
    "fighter": "barbarian cavalier monk",
    "guard": "paladin",
    "ranger": "druid hunter",
    "rogue": "bard thief",
    "cleric": "inquisitor oracle priest",
    "wizard": "alchemist mage magus sorcerer summoner witch",
}
"""The look that is nearest to each class that has none of its own."""
_NEAREST = {name: look for look, names in _CLASSES.items() for name in names.split()}
_Look = Annotated[CharacterLook, word(CharacterLook, _NEAREST)]
_Peril = Annotated[Climate, word({"cold": Climate.COLD, "heat": Climate.HEAT})]


def amount(given: Any) -> rules.Amount:
    """Read a number, or dice as a character sheet has them."""
    text = fold(str(given)).replace("−", "-") if type(given) in (str, int) else ""
    if re.fullmatch("[0-9]{1,3}", text):
        return rules.Amount(plus=int(text))
    if not (dice := re.fullmatch("([1-9][0-9]?)?d([0-9]{1,3})([+-][0-9]{1,3})?", text)):
        raise ValueError(f'must be a number to 999, or dice such as "1d8+4", not {shown(given)}')
    found = rules.Amount((int(dice[2]),) * int(dice[1] or 1), int(dice[3] or 0))
    if not found.can_be_rolled:
        raise ValueError(f"cannot be {shown(given)}: the most is about 6d6, 5d8 or 4d12")
    return found


def _read_healing(given: Any) -> int | str:
    healing = amount(given)
    return str(healing) if healing.dice else healing.plus


class Quarry(ScenarioTable):
    name: Name = "Quarry"
    speed: Speed = 30
    fly: Speed = 0
    swim: Speed = 0
    boost: Speed = 0
    boost_hours: Annotated[int, whole(1, rules.WAKING_HOURS)] = 1
    hit_points: Annotated[int, whole(1, 999)] = 20
    constitution: Modifier = 0
    fortitude: Modifier = 0
    heals: Annotated[int | str, BeforeValidator(_read_healing)] = 0
    protected: Annotated[tuple[_Peril, ...], many(0, 2)] = ()
    skills: Annotated[dict[str, Modifier], keyed()] = Field(default_factory=dict)
    condition: Annotated[Condition, word(Condition)] = Condition.FRESH
    look: _Look = CharacterLook.ROGUE

    def member(self, side: Side) -> rules.Member:
        given = {key: value for key, value in self if key != "condition"}
        given["skills"] = tuple(self.skills.items())
        given["heals"] = amount(self.heals)
        return rules.Member(**given, side=side)

    def body(self) -> MemberState:
        return MemberState(self.hit_points, weariness=self.condition)


class Pursuer(Quarry):
    name: Name = "Pursuer"
    look: _Look = CharacterLook.RANGER


class Party(ScenarioTable):
    name: Name
    start: Name | None = None
    progress: Annotated[int, whole(0, LONGEST_TILE)] = 0
    boat: Speed = 0


class Quarries(Party):
    name: Name = "The quarries"
    trail_days: Annotated[int, whole(0, 100)] = 0
    obscured: Flag = False
    members: Annotated[tuple[Quarry, ...], many(1, MOST_MEMBERS)] = (Quarry(),)


class Pursuers(Party):
    name: Name = "The pursuers"
    members: Annotated[tuple[Pursuer, ...], many(1, MOST_MEMBERS)] = (Pursuer(),)
