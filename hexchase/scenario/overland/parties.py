"""The two sides of an overland chase, as a file gives them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from hexchase.core.appearance import CharacterLook
from hexchase.core.sides import Side
from hexchase.overland import setup as rules
from hexchase.overland.position import Condition, MemberState
from hexchase.overland.terrain import Climate
from hexchase.scenario.fields import Flag, Name, ScenarioTable, keyed, many, whole, word
from hexchase.scenario.overland.tiles import LONGEST_TILE
from hexchase.scenario.sheets import Look, amount

MOST_MEMBERS = 12

Speed = Annotated[int, whole(rules.SPEEDS)]
Modifier = Annotated[int, whole(-20, 60)]
_Peril = Annotated[Climate, word({"cold": Climate.COLD, "heat": Climate.HEAT})]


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
    look: Look = CharacterLook.ROGUE

    def member(self, side: Side) -> rules.Member:
        given = {key: value for key, value in self if key != "condition"}
        given["skills"] = tuple(self.skills.items())
        given["heals"] = amount(self.heals)
        return rules.Member(**given, side=side)

    def body(self) -> MemberState:
        return MemberState(self.hit_points, weariness=self.condition)


class Pursuer(Quarry):
    name: Name = "Pursuer"
    look: Look = CharacterLook.RANGER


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
