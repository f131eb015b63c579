"""Every roll of an overland chase: who makes it, with what, and against what."""

from dataclasses import dataclass
from typing import NamedTuple

from hexchase.core.dice import Check, Faces
from hexchase.overland.orders import TRY, Orders, Topic
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.setup import PHASES_A_DAY, Setup
from hexchase.overland.sums import Term, sum_text, total
from hexchase.overland.terrain import TOOLS, Advantage, Climate
from hexchase.overland.trail import tracking_dc

DIE = 20
AID_DC, AID_BONUS = 10, 2
FAST_TRACK = -5
BLUNDER = 5
FORCED_MARCH_DC, FORCED_MARCH_STEP = 10, 2
EXPOSURE_DC = 15
SWIM_DC = 20


@dataclass(frozen=True, slots=True)
class Against:
    """True on a face of `need` or more. Where `blunders` count, None is a failure by 5 or more."""

    need: int
    blunders: bool = False

    def __call__(self, faces: Faces) -> bool | None:
        if self.blunders and faces[0] <= self.need - BLUNDER:
            return None
        return faces[0] >= self.need


class SkillCheck(NamedTuple):
    aim: str
    skill: str
    bonus: list[Term]
    dc: list[Term]
    blunders: bool = False

    @property
    def need(self) -> int:
        return total(self.dc) - total(self.bonus)

    @property
    def chance(self) -> float:
        return chance_of(self.need)

    @property
    def terms(self) -> str:
        return f"{self.skill} {total(self.bonus):+} against DC {total(self.dc)}"

    def text(self, face: int) -> str:
        rolled, dc = face + total(self.bonus), total(self.dc)
        sums = f"{sum_text([Term(face), *self.bonus])} against DC {sum_text(self.dc)}"
        return f"{self.skill} {sums}: {rolled} {'meets' if rolled >= dc else 'misses'} {dc}"


def chance_of(need: int) -> float:
    return min(max(DIE + 1 - need, 0), DIE) / DIE


def advantage_of(setup: Setup, group: Group, choice: str) -> Advantage:
    name = choice.removeprefix(TRY)
    return next(each for each in setup.tiles[group.tile].advantages if each.name == name)


def advantage_trial(setup: Setup, position: Position, who: int, advantage: Advantage) -> SkillCheck:
    bonus = [Term(setup.members[who].bonus(advantage.skill))]
    dc = [Term(advantage.dc), Term(position.advantage_shift, "ruling")]
    return SkillCheck(
        f"tries {advantage.name}", advantage.skill, bonus, dc, advantage.name != TOOLS
    )


def tracking_check(
    setup: Setup, position: Position, group: Group, orders: Orders, who: int, aids: int = 0
) -> SkillCheck:
    tactics = (setup.tactics[nth] for nth in orders.own_tactics())
    bonus = [
        Term(setup.members[who].bonus("Survival")),
        Term(AID_BONUS * aids, "aid"),
        Term(FAST_TRACK * orders.has(Topic.FAST_TRACK), "fast track"),
        *(Term(tactic.tracking, tactic.name) for tactic in tactics),
    ]
    return SkillCheck("tracks", "Survival", bonus, tracking_dc(setup, position, group))


def endurance_check(setup: Setup, who: int, worked: int) -> SkillCheck:
    """For the phase that follows `worked` others in the day."""
    further = Term(FORCED_MARCH_STEP * (worked - PHASES_A_DAY), "for further hours")
    bonus = [Term(setup.members[who].constitution)]
    return SkillCheck(
        "endures the forced march", "Constitution", bonus, [Term(FORCED_MARCH_DC), further]
    )


def skill_check(setup: Setup, who: int, aim: str, skill: str, dc: int) -> SkillCheck:
    return SkillCheck(aim, skill, [Term(setup.members[who].bonus(skill))], [Term(dc)])


def skill_check_of(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals, task: Task
) -> SkillCheck | None:
    who, tile = task.who, setup.tiles[tally.tile]
    match task.deed:
        case TaskKind.AID:
            return skill_check(setup, who, "aids the tracker", "Survival", AID_DC)
        case TaskKind.TRACK:
            return tracking_check(setup, position, group, orders, who, tally.aids)
        case TaskKind.ADVANTAGE | TaskKind.CRAFT:
            choice = TOOLS if task.deed is TaskKind.CRAFT else orders.on(Topic.TASK, who)
            return advantage_trial(setup, position, who, advantage_of(setup, group, choice))
        case TaskKind.ASK:
            return skill_check(setup, who, "asks around", "Diplomacy", tile.informants_dc)
        case TaskKind.NOTICE:
            return skill_check(setup, who, "comes upon a trap", "Perception", setup.traps.dc)
        case TaskKind.ENDURE:
            return endurance_check(setup, who, group.worked - 1)
        case TaskKind.WEATHER:
            dc = [Term(EXPOSURE_DC), Term(position.bodies[who].exposures, "for earlier saves")]
            bonus = [Term(setup.members[who].fortitude)]
            return SkillCheck(f"bears the {tile.climate}", "Fortitude", bonus, dc)
        case TaskKind.SWIM:
            return skill_check(setup, who, "swims", "Swim", SWIM_DC)
    return None


def skill_check_in_hand(setup: Setup, position: Position) -> SkillCheck | None:
    orders, task = Orders.of(position.given), position.agenda[0]
    return skill_check_of(setup, position, position.group, orders, position.tally, task)


def damage_of(
    setup: Setup, position: Position, deed: TaskKind
) -> tuple[str, tuple[int, ...]] | None:
    """The cause of the damage that a task rolls for, and its dice."""
    climate = setup.tiles[position.tally.tile].climate
    return {
        TaskKind.WOUND: ("the trap", setup.traps.damage),
        TaskKind.STRAIN: ("the forced march", (6,)),
        TaskKind.SUFFER: (f"the {climate}", (6,) if climate is Climate.COLD else (4,)),
        TaskKind.SINK: ("the water", (6,)),
    }.get(deed)


def check_of(setup: Setup, position: Position) -> Check | None:
    if position.outcome:
        return None
    task = position.agenda[0]
    name = setup.members[task.who].name
    if skill := skill_check_in_hand(setup, position):
        judge = Against(skill.need, skill.blunders)
        return Check(f"{name} {skill.aim}: {skill.terms}", (DIE,), judge, position.group.side)
    if damage := damage_of(setup, position, task.deed):
        return Check(f"Damage to {name} from {damage[0]}", damage[1], sum)
    return None
