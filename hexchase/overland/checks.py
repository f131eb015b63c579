"""Every roll of an overland chase: who makes it, with what, and against what."""

from dataclasses import dataclass
from typing import NamedTuple

from hexchase.core.amounts import Amount
from hexchase.core.dice import Check, Faces, plus
from hexchase.core.sums import Sum, Term
from hexchase.overland.orders import TRY, Orders, Topic
from hexchase.overland.position import Group, PhaseTotals, Position, Task, TaskKind
from hexchase.overland.setup import PHASES_A_DAY, Setup
from hexchase.overland.terrain import TOOLS, Advantage, Climate
from hexchase.overland.trail import tracking_dc

DIE = 20
AID_DC, AID_BONUS = 10, 2
FAST_TRACK = -5
BLUNDER = 5
FORCED_MARCH_DC, FORCED_MARCH_STEP = 10, 2
EXPOSURE_DC = 15
SWIM_DC = 20

_D4, _D6 = Amount((4,)), Amount((6,))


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
    bonus: Sum
    dc: Sum
    blunders: bool = False

    @property
    def need(self) -> int:
        return self.dc.total - self.bonus.total

    @property
    def chance(self) -> float:
        return chance_of(self.need)

    @property
    def blunder_chance(self) -> float:
        return 1 - chance_of(self.need - BLUNDER + 1)

    @property
    def terms(self) -> str:
        return f"{self.skill} {self.bonus.total:+} against DC {self.dc.total}"

    def text(self, face: int) -> str:
        rolled, dc = face + self.bonus.total, self.dc.total
        sums = f"{Sum.of(Term(face), *self.bonus).parts} against DC {self.dc.parts}"
        return f"{self.skill} {sums}: {rolled} {'meets' if rolled >= dc else 'misses'} {dc}"


def chance_of(need: int) -> float:
    return min(max(DIE + 1 - need, 0), DIE) / DIE


def on_offer(setup: Setup, group: Group) -> tuple[Advantage, ...]:
    """At any hour of the day."""
    return setup.tiles[group.tile].advantages if group.advantages is None else group.advantages


def advantage_of(setup: Setup, group: Group, choice: str) -> Advantage:
    name = choice.removeprefix(TRY)
    return next(each for each in on_offer(setup, group) if each.name == name)


def advantage_check(setup: Setup, position: Position, who: int, advantage: Advantage) -> SkillCheck:
    bonus = Sum.of(Term(setup.members[who].bonus(advantage.skill)))
    dc = Sum.of(Term(advantage.dc), Term(position.advantage_shift, "ruling"))
    return SkillCheck(
        f"tries {advantage.name}", advantage.skill, bonus, dc, advantage.name != TOOLS
    )


def tracking_check(
    setup: Setup, position: Position, group: Group, orders: Orders, who: int, aids: int = 0
) -> SkillCheck:
    tactics = (setup.tactics[nth] for nth in orders.own_tactics())
    bonus = Sum.of(
        Term(setup.members[who].bonus("Survival")),
        Term(AID_BONUS * aids, "aid"),
        Term(FAST_TRACK * orders.has(Topic.FAST_TRACK), "fast track"),
        *(Term(tactic.tracking, tactic.name) for tactic in tactics),
    )
    return SkillCheck("tracks", "Survival", bonus, tracking_dc(setup, position, group))


def endurance_check(setup: Setup, who: int, worked: int) -> SkillCheck:
    """For the phase that follows `worked` others in the day."""
    further = Term(FORCED_MARCH_STEP * (worked - PHASES_A_DAY), "for further hours")
    bonus = Sum.of(Term(setup.members[who].constitution))
    return SkillCheck(
        "faces the forced march", "Constitution", bonus, Sum.of(Term(FORCED_MARCH_DC), further)
    )


def climate_check(setup: Setup, who: int, climate: Climate, earlier: int) -> SkillCheck:
    bonus = Sum.of(Term(setup.members[who].fortitude))
    dc = Sum.of(Term(EXPOSURE_DC), Term(earlier, "for earlier saves"))
    return SkillCheck(f"faces the {climate}", "Fortitude", bonus, dc)


def skill_check(setup: Setup, who: int, aim: str, skill: str, dc: int) -> SkillCheck:
    return SkillCheck(aim, skill, Sum.of(Term(setup.members[who].bonus(skill))), Sum.of(Term(dc)))


def asking_check(setup: Setup, who: int, tile: int) -> SkillCheck:
    return skill_check(setup, who, "asks around", "Diplomacy", setup.tiles[tile].informants_dc)


def trap_check(setup: Setup, who: int) -> SkillCheck:
    return skill_check(setup, who, "comes upon a trap", "Perception", setup.traps.dc)


def skill_check_of(
    setup: Setup, position: Position, group: Group, orders: Orders, tally: PhaseTotals, task: Task
) -> SkillCheck | None:
    who, tile = task.who, setup.tiles[tally.tile]
    match task.deed:
        case TaskKind.AID:
            return skill_check(setup, who, "tries to aid the tracker", "Survival", AID_DC)
        case TaskKind.TRACK:
            return tracking_check(setup, position, group, orders, who, tally.aids)
        case TaskKind.ADVANTAGE | TaskKind.CRAFT:
            choice = TOOLS if task.deed is TaskKind.CRAFT else orders.on(Topic.TASK, who)
            return advantage_check(setup, position, who, advantage_of(setup, group, choice))
        case TaskKind.ASK:
            return asking_check(setup, who, tally.tile)
        case TaskKind.NOTICE:
            return trap_check(setup, who)
        case TaskKind.ENDURE:
            return endurance_check(setup, who, group.worked - 1)
        case TaskKind.WEATHER:
            return climate_check(setup, who, tile.climate, position.bodies[who].exposures)
        case TaskKind.SWIM:
            return skill_check(setup, who, "takes to the water", "Swim", SWIM_DC)
    return None


def skill_check_in_hand(setup: Setup, position: Position) -> SkillCheck | None:
    orders, task = Orders.of(position.given), position.agenda[0]
    return skill_check_of(setup, position, position.group, orders, position.tally, task)


def damage_of(setup: Setup, tile: int, kind: TaskKind) -> tuple[str, Amount]:
    """The cause of the damage that a task rolls for, and how much it is."""
    climate = setup.tiles[tile].climate
    return {
        TaskKind.WOUND: ("the trap", setup.traps.damage),
        TaskKind.STRAIN: ("the forced march", _D6),
        TaskKind.SUFFER: (f"the {climate}", _D6 if climate is Climate.COLD else _D4),
        TaskKind.SINK: ("the water", _D6),
    }[kind]


def check_of(setup: Setup, position: Position) -> Check:
    """For a position at which the dice decide."""
    task = position.agenda[0]
    member = setup.members[task.who]
    if skill := skill_check_in_hand(setup, position):
        purpose, judge = (
            f"{member.name} {skill.aim}: {skill.terms}",
            Against(skill.need, skill.blunders),
        )
        return Check(purpose, (DIE,), judge, position.group.side, totals=plus(skill.bonus.total))
    if task.deed is TaskKind.HEAL:
        purpose, amount = f"{member.name}’s healing", member.heals
    else:
        cause, amount = damage_of(setup, position.tally.tile, task.deed)
        purpose = f"Damage to {member.name} from {cause}"
    return Check(f"{purpose}: {amount}", amount.dice, sum, totals=plus(amount.plus))
