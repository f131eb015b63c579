"""The outings on offer, and how risky each is for those who would go.

All of it is budgeted by work, so that a seed gives the same year on every computer.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from hexchase.ai.analysis import analyse
from hexchase.ai.system_ai import Effort
from hexchase.ai.systems import system_ai
from hexchase.core.text import listed
from hexchase.pursuit.grid import FACINGS, named_cell, pose_of
from hexchase.pursuit.position import put
from hexchase.pursuit.state import PursuitState, start
from hexchase.scenario.pursuit import PursuitScenario
from hexchase.solo.campaign.data import numbers, texts
from hexchase.solo.campaign.land import lay_out
from hexchase.solo.campaign.year import Hunter, Member, Outing, Year

_NODES = 40
"""A short look tells more of the risk to a fallible runner than a proof of the best line would."""
_MOST_LANDS = 4
_NEAR_ENOUGH = 0.03


class Chase(NamedTuple):
    """An outing with its party. `risk` is the chance that not all get home, running straight."""

    outing: Outing
    scenario: PursuitScenario
    risk: float


def on_offer(year: Year) -> range:
    """The old enemy leaves no safe way."""
    return range(year.meets_enemy, len(numbers().ventures))


def outing_of(year: Year, index: int) -> Outing:
    """It depends on the seed, the date and the difficulty, and not on how the year has gone."""
    season, venture = numbers().seasons[year.season], numbers().ventures[index]
    random, hunter = year.random("outing", year.number, index), _hunter(year, index)
    rabbit = {"name": "A rabbit", "species": "rabbit", "spd": season.spd}
    wanted, tried = venture.risk * year.rules.risk, []
    prize = random.choice(["stray", "lesson"]) if venture.prize and not year.is_last_chase else None
    for _ in range(_MOST_LANDS):
        worths = [*season.food, *venture.food]
        land = lay_out(random, random.randint(*season.run), worths, hunter.animal().flies)
        rest = {"season": year.season, "hunter": hunter, "deeds": venture.deeds, "prize": prize}
        outing = Outing.model_validate(land._asdict() | rest)
        risks = dict(zip(land.lairs, _glance(outing, rabbit), strict=True))
        lair = min(risks, key=lambda each: abs(risks[each] - wanted))
        safer = sorted(
            (each for each in risks if risks[each] <= risks[lair]), key=risks.__getitem__
        )
        outing.lairs = [*dict.fromkeys([lair, safer[len(safer) // 2], safer[0]])]
        tried.append((abs(risks[lair] - wanted), outing))
        if tried[-1][0] <= _NEAR_ENOUGH:
            break
    return min(tried, key=lambda each: each[0])[1]


def _hunter(year: Year, index: int) -> Hunter:
    age = numbers().ages[year.date]
    if year.meets_enemy:
        return Hunter(name=year.enemy.name, species=year.enemy.species, age=age)
    random, count = year.random("hunters", year.number), len(numbers().ventures)
    kinds = [each for each in numbers().seasons[year.season].hunters if each != year.enemy.species]
    species = random.sample(kinds, count)[index]
    every = sorted({each for season in numbers().seasons.values() for each in season.hunters})
    name = year.random("names").sample(texts().hunters, len(every))[every.index(species)]
    return Hunter(name=name, species=species, age=age)


def _glance(outing: Outing, runner: dict[str, Any]) -> list[float]:
    """The risk from each lair, by the AI's first impression."""
    first = start(_scenario(outing, [runner], outing.lairs[0]).setup())
    judge = system_ai(first.system).judge(first, Effort(False, None, 1))
    return [1 - chance for chance in judge([_from_lair(first, lair) for lair in outing.lairs])]


def _from_lair(state: PursuitState, lair: str) -> PursuitState:
    (at, facing), moved = lair.split(), state.copy()
    moved.poses = put(state.poses, -1, pose_of(named_cell(at), FACINGS.index(facing)))
    return moved


def chase_for(outing: Outing, party: Sequence[Member]) -> Chase:
    """While it is unfair to this party, the hunter starts farther off, and then tired too.

    In the end the party is nearer home when it is seen.
    """
    runners, farthest = [member.table() for member in party], outing.lairs[-1]
    tired, near = outing.hunter.animal().full_uses, {"starts": outing.near_starts}
    scenarios = (
        *(partial(_scenario, outing, runners, lair) for lair in outing.lairs),
        partial(_scenario, outing, runners, farthest, tired),
        partial(_scenario, outing.model_copy(update=near), runners, farthest, tired),
    )
    tried = []
    for make in scenarios:
        scenario = make()
        tried.append(Chase(outing, scenario, risk_of(scenario)))
        if tried[-1].risk <= numbers().most_risk:
            break
    return min(tried, key=lambda chase: chase.risk)


def risk_of(scenario: PursuitScenario) -> float:
    chance = analyse(scenario.start(), nodes=_NODES).chance
    assert chance is not None
    return 1 - chance


def scenario_of(outing: Outing, party: Sequence[Member]) -> PursuitScenario:
    """As it was laid out, however unfair."""
    return _scenario(outing, [member.table() for member in party], outing.lairs[0])


def _scenario(
    outing: Outing, runners: list[dict[str, Any]], lair: str, uses_spent: int = 0
) -> PursuitScenario:
    def placed(table: dict[str, Any], place: str) -> dict[str, Any]:
        return table | dict(zip(("at", "facing"), place.split(), strict=True))

    names = listed(runner["name"] for runner in runners)
    return PursuitScenario.model_validate(
        {
            "name": outing.place,
            "description": f"{names} must get home. Food counts only if its finder does.",
            "rounds": numbers().rounds,
            "last_ditch": [],
            "season": outing.season,
            "landscape": outing.landscape,
            "map": outing.map,
            "food": [{"at": at, "worth": worth} for at, worth in outing.food.items()],
            "fugitives": [*map(placed, runners, outing.starts)],
            "pursuers": placed(outing.hunter.model_dump() | {"uses_spent": uses_spent}, lair),
        }
    )


class Scout(NamedTuple):
    """A question for another process, with copies of what play may change meanwhile."""

    year: Year
    offer: int
    party: list[Member]

    @classmethod
    def of(cls, year: Year, offer: int, party: Sequence[Member]) -> "Scout":
        return deepcopy(cls(year, offer, [*party]))

    def chase(self) -> Chase:
        return chase_for(outing_of(self.year, self.offer), self.party)


def scout_key(year: Year, offer: int, party: Sequence[Member]) -> str:
    """The same only for questions that have the same answer."""
    return str(
        (year.key, year.difficulty, year.number, offer, [member.table() for member in party])
    )
